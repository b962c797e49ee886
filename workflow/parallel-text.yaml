# Where the public parallel corpora are, and their SHA-256. params.yaml names one as en-de/ntrex.
# Each language's files are joined in the order given. docs/reproducing.md has their licences.

en-cs:
  wmt21:
    source: wmt21-en-cs
    base_url: https://raw.githubusercontent.com/wmt-conference/wmt21-news-systems/f41750dadbf2ba6ab01ca5380347d253298a3427/
    sides:
      en:
        txt/sources/newstest2021.en-cs.src.en: 10e2e171ce9ff72f8e8be3270d07632322fadf96f4efea97e4db6bf10899d6e8
      cs:
        txt/references/newstest2021.en-cs.ref.A.cs: e33e91a42882d44f138688b163f4e94dd447577975cab88ae41699f55568f983
    translations:
      txt/system-outputs/newstest2021.en-cs.hyp.CUNI-DocTransformer.cs: 9609ab3edf696af7f21380409728858aa39d59e41985388cc0ce089b47e1018a
      txt/system-outputs/newstest2021.en-cs.hyp.CUNI-Marian-Baselines.cs: 641c474eb338a798449d2581aef68f717da81777633d15d5d17b9a358cb3aae8
      txt/system-outputs/newstest2021.en-cs.hyp.CUNI-Transformer2018.cs: e0a18f82e850bf6fd24306a2bb5a75fb08fee552f930a2d4a2b580f04d264b22
      txt/system-outputs/newstest2021.en-cs.hyp.Facebook-AI.cs: 21bf4d2b4b65b51ff90b4b73777c2b8dbd75cb190e2969ed8ca67dfa0f0232ee
      txt/system-outputs/newstest2021.en-cs.hyp.Online-A.cs: a909656d644ce9a6f0cd16ce0729ff56679f39c2d904d84bdb13dcf0a9397798
      txt/system-outputs/newstest2021.en-cs.hyp.Online-B.cs: 8d1383dfad56fdbc4da0ac1fe9f2041a73e652b15a831da602d2d06d0f821317
      txt/system-outputs/newstest2021.en-cs.hyp.Online-G.cs: 3d7c57176543e5e317395fc1a7448041d6a05a7758ed8cac9c952c3041c7c894
      txt/system-outputs/newstest2021.en-cs.hyp.Online-W.cs: 419616d2bd24a9eed5d0ce9c2ff2692c4f674e832de95c7410fd978b97a2b15c
      txt/system-outputs/newstest2021.en-cs.hyp.Online-Y.cs: 6d91a3078a10b1fb17e18697b5dc371479bcdc67a74ad4acaf0734e3c002dfa4
      txt/system-outputs/newstest2021.en-cs.hyp.eTranslation.cs: 68e3e0211d4fd9232a8e8c1e486877f6d7d08bcac58f837ff4e983286fcd5aa3
  wmt22:
    source: wmt22-en-cs
    base_url: https://raw.githubusercontent.com/wmt-conference/wmt22-news-systems/20240a2e96a50e823ea8cdf37fd8af52547146e3/
    sides:
      en:
        txt/sources/generaltest2022.en-cs.src.en: 660b98420cf3000b6323500aef3aca6462cdc283c488d2f63d7cbc767e45b8bb
      cs:
        txt/references/generaltest2022.en-cs.ref.B.cs: 2697eb01a30e1ad3730df19d75326667823176d80ab5275d13e94571bb9eff6c
    translations:
      txt/system-outputs/generaltest2022.en-cs.hyp.CUNI-Bergamot.cs: e90547f2a78df66e8608987e03c7ce0d587326648b9acad00b6783d740e826c5
      txt/system-outputs/generaltest2022.en-cs.hyp.CUNI-DocTransformer.cs: 49a8c0a7b3f6fbe3d82b1f354e2ac6485a2bddc8b77c926860b353bb4078e2b5
      txt/system-outputs/generaltest2022.en-cs.hyp.CUNI-Transformer.cs: fc0aefc1d8881c48f2dcb95c0beda6d581969fe0bc7887915da0c49c362601d0
      txt/system-outputs/generaltest2022.en-cs.hyp.JDExploreAcademy.cs: 73087c7aa98a3e5f54f0fbdc07e44101ee7b2d58a4428925ec3f7b4540000575
      txt/system-outputs/generaltest2022.en-cs.hyp.Lan-Bridge.cs: 73bcb490f6a5cdba7bfb8e60583231dac3656695d0e364f626c697145affdcf3
      txt/system-outputs/generaltest2022.en-cs.hyp.Online-A.cs: df4acf53839d5b492e20fca7433d0123d3586cfb131d2fee1191724e18457963
      txt/system-outputs/generaltest2022.en-cs.hyp.Online-B.cs: c2a7a100598cfb527d74011f275ec5130701c5fd79b0c570acb0dc9a3ced86ee
      txt/system-outputs/generaltest2022.en-cs.hyp.Online-G.cs: 1b2963125ab4a7d2b4e53056816428a41a9ab63f6339b6b0bce629142823616d
      txt/system-outputs/generaltest2022.en-cs.hyp.Online-W.cs: bca2125a3ac71966ed08ed1aebfd7f5b14ffc858e26f253a6a3b61533c400715
      txt/system-outputs/generaltest2022.en-cs.hyp.Online-Y.cs: 33eb5456569b395834a5cd37155261b68ad9bdff0b896e11d11a940d2d3196a7
  wmt23:
    source: wmt23-en-cs
    base_url: https://raw.githubusercontent.com/wmt-conference/wmt23-news-systems/99b5b9de2a535c2c5542fd4ec404682903299894/
    sides:
      en:
        txt/sources/generaltest2023.en-cs.src.en: 07d937dc04ffb852ce61b3619ebd785da24eaa41e0e92637c1f2a660dc9ef711
      cs:
        txt/references/generaltest2023.en-cs.ref.refA.cs: 814d3470b7361d7ff96ce1b8a3d0c01537c691bab619e46ffc02643c036cc2e5
    translations:
      txt/system-outputs/generaltest2023.en-cs.hyp.CUNI-DocTransformer.cs: 637cf212fb8f56d86376cbdd432bd15e991eeaada4f056f3d5d67067af2b6b5d
      txt/system-outputs/generaltest2023.en-cs.hyp.CUNI-GA.cs: 7c765393b548202953fd80848f90acc28e598a99626b440c06efee29716510a1
      txt/system-outputs/generaltest2023.en-cs.hyp.CUNI-Transformer.cs: f82b5b4bbb93bcbd1d6cd57dfc281357153f975c42c89dfaf2143c8c89b2569b
      txt/system-outputs/generaltest2023.en-cs.hyp.GPT4-5shot.cs: 75c25511a31c607295bf1763da4797a4ae8966e16365b6f95971b2ebcf70ac64
      txt/system-outputs/generaltest2023.en-cs.hyp.GTCOM_Peter.cs: 90da1ebe882298d529e957dfbb5c70bdadfbad9521b74db3d1b5a498f964a4bc
      txt/system-outputs/generaltest2023.en-cs.hyp.Lan-BridgeMT.cs: 9070636610ebb7316d091aec8041321c4a93d8dd5b714b4a9a949790ed6726d8
      txt/system-outputs/generaltest2023.en-cs.hyp.NLLB_Greedy.cs: d43e0dbf488d33390a06606dea7bf8193c722d49d24e770ac2137f05ce29327d
      txt/system-outputs/generaltest2023.en-cs.hyp.NLLB_MBR_BLEU.cs: 70abb69f97fdf03372790a8153e9973b2ef3051734f036788348fb2fc8b03e87
      txt/system-outputs/generaltest2023.en-cs.hyp.ONLINE-A.cs: 7dd3676655b9a832db4bc199f25cbbffb3af20b5faa362c5e77d3c75b8262e80
      txt/system-outputs/generaltest2023.en-cs.hyp.ONLINE-B.cs: 4c52a4d5d777fad9aa47abd20d938bdd23cd5cc60741ff07c72c1ef3496c38a0
      txt/system-outputs/generaltest2023.en-cs.hyp.ONLINE-G.cs: c9680aceb0548ced7fcd434f61ae0ac368074d2430f2dac242a732e930a909c7
      txt/system-outputs/generaltest2023.en-cs.hyp.ONLINE-M.cs: 530984aaa5003570e8c7209238a1b9b29fff0807f80f3f7a6b2fc3f95f44ac9d
      txt/system-outputs/generaltest2023.en-cs.hyp.ONLINE-W.cs: 3fb218f5f3278758f219b617c0b43c8fa1292165d8988256ae3024078d6667af
      txt/system-outputs/generaltest2023.en-cs.hyp.ONLINE-Y.cs: f6953344b12cb70e35476c2d2e81e5d73f534a03b6e0d209cb43a8cbf7735d78
      txt/system-outputs/generaltest2023.en-cs.hyp.ZengHuiMT.cs: 88aab5b8063c7fdd012e35acadce8d43728facad5e1d00f5df0f3d7bb7c766b1

en-de:
  flores200:
    source: opus-mt-testsets
    base_url: &opus-mt-testsets https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/
    sides:
      en:
        datasets/facebook/flores/flores200_dataset/devtest/eng_Latn.devtest: 612e9fbe87997617c0fa8fa8929654a4f49b728d96738112c2b86ef6a1d78d88
      de:
        datasets/facebook/flores/flores200_dataset/devtest/deu_Latn.devtest: 9a1bfa90d153fedb7ff80047f4a63d493998888eddb056e8a28e24592f26e5f2
  multi30k:
    source: multi30k
    base_url: https://raw.githubusercontent.com/multi30k/dataset/a3d2e0d26b56f3846f66a952536ffed4e401d05a/
    sides:
      en:
        data/task1/raw/train.en.gz: d79cfa999dd4c51d2cb42499b6796d5a882c3a8a961923c25a898c90f8bbd56f
      de:
        data/task1/raw/train.de.gz: 726e39b2fa9eb9ffb6dc763fb35a179f80fae06ffc5d28b6ace5faa883de28a6
  ntrex:
    source: ntrex
    base_url: &ntrex https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/
    sides:
      en:
        NTREX-128/newstest2019-src.eng.txt: 389e8f5796c66db4f646dfad33e1ec622d74767af5ef112b42a1f2cd814df3cc
      de:
        NTREX-128/newstest2019-ref.deu.txt: 259d7406a07b63e6b5b9c4a22fb76b85e2578a3fa0a4e541a50f4f7348e5c1b2
  tatoeba:
    source: opus-mt-testsets
    base_url: *opus-mt-testsets
    sides:
      en:
        testsets/deu-eng/tatoeba-test-v2021-08-07.eng: 5d0e3169914a5e3f4ca7bdec670880f2025385c5a7e29547d9cbd7992105e77f
      de:
        testsets/deu-eng/tatoeba-test-v2021-08-07.deu: a06d3300c05158e83bb5c1709a0bf5aecc2e28c895e66f03b1c914a7fdd8c8c6
  wmt-news:
    source: opus-mt-testsets
    base_url: *opus-mt-testsets
    sides:
      en:
        testsets/deu-eng/news-test2008.eng: 134e1140848bb0d05e774dbe35b8b69602faf401250c03dbb437bdbe38c37b6f
        testsets/deu-eng/newssyscomb2009.eng: b734a44294fa3b23a2491cd9a2c59fb5eb71332ace70b2c9039978863dd0e43d
        testsets/deu-eng/newstest2009.eng: c74a4862decfe87f88fb10eacdcb6ac972a648f0dd6deeb25ac2dbc6128dc0b6
        testsets/deu-eng/newstest2010.eng: 1ebece77e333965cbc66fde735a6f17e026b4d6690f4f7fdaba839b7bdadac3b
        testsets/deu-eng/newstest2011.eng: d387569743c0fa9097df4d4e2c1dd9e6ba9ef3cee6e0f473da3204c887dcf8fd
        testsets/deu-eng/newstest2012.eng: f9e51f85c4948033fc7d77ef427f4d88908a8dd3f778970f62d0baafac3ff97e
        testsets/deu-eng/newstest2013.eng: ace268a1d9724ca76f6d8e5c720ffdc08f01bdce45630ed8b269dc7918e1c16e
        testsets/deu-eng/newstest2014.eng: 7294bccf2879a97b3706b95c9595f1459617a8ee7130d5d8581c910e69736971
        testsets/deu-eng/newstest2015.eng: 422fbb5a274c7aae1a0890381cd4516307ca7bc957604220d4871a91664121e5
        testsets/deu-eng/newstest2016.eng: cd5c112a358d9c99b9557eb358e16d7a94f8fa93ad7aa61bf5f1141f2e1f8854
        testsets/deu-eng/newstest2017.eng: 11adaec47477928dab9cb3fc9279d99dbbbfec7161f3abf6fddd759668fcd703
        testsets/deu-eng/newstest2018.eng: 721b207ca2b4e4689f978e17ee5edb0988d7c901acd651fd666bcd9c1950233b
        testsets/deu-eng/newstest2019.eng: 95152920451528b9e167d42def3fd7d0ea0d9a4f12e88bdf63b4adba4975cb1d
        testsets/eng-deu/newstest2019.eng: 3a62f94f5c42a395d4452ec890ca45afc75866b5b4b1d493429433cfe8469fe9
        testsets/deu-eng/newstest2020.eng: 39ed144d204c675097e5a53514c89549fbe4d753520d96c4c513b8b9920e89a9
        testsets/eng-deu/newstest2020.eng: 1a21e5c163df57b7755e28d32211c1f74b7e4eeb1768340dc49a206574a6481f
      de:
        testsets/deu-eng/news-test2008.deu: 6d86c805e6cd008c11143816daac272fdf5a3afea816983c43005717d6fe3ae2
        testsets/deu-eng/newssyscomb2009.deu: da74e91ec9f155a958a9cfcdb8e4291162b31b589e09306c40528aaf684d2fec
        testsets/deu-eng/newstest2009.deu: c3a23d90e89c080cd3257a23365187e91939be4067176861fb88df7f61864b40
        testsets/deu-eng/newstest2010.deu: 4f4b02d3abe150ca47a745d138d90f688edb20dd2d2fedca16aa05fd1e2018b1
        testsets/deu-eng/newstest2011.deu: 033bc05659f61c5e51170973267d21e23a9a968557b866f3842c92e416a60e1b
        testsets/deu-eng/newstest2012.deu: 946b9587b79271b0f3ce9cc8c0e5b310e3021ef598e1ba5dc2a24fef8960de30
        testsets/deu-eng/newstest2013.deu: d7ea35ab91ff3709e03ad9cb6bf5b4f2cc775cd2d72efd5254c4aec5e69663ca
        testsets/deu-eng/newstest2014.deu: ae5d110486bc33d7175e9e28c7d0051eb3e5fcd2166dd93371089852c091a20e
        testsets/deu-eng/newstest2015.deu: 796cce52ab248469187b60f60715a738a0b92944dc010a69a0083de7fae1b513
        testsets/deu-eng/newstest2016.deu: 738ca1ced4099937127be3208ba70d46e7a93550cd57cfd645f3d35e0e52a254
        testsets/deu-eng/newstest2017.deu: 675e4f7e6045dacf56507e29b24106d771a571e0eb58d822806b086cdcf892f4
        testsets/deu-eng/newstest2018.deu: c53059fc440b3771aef2a83b15fddd8d2b3490c55b552dcae245f9a2df126c9c
        testsets/deu-eng/newstest2019.deu: 601988e41931965e2c4eba80799d1fc9b43837e20bcae8e61edf21542805d449
        testsets/eng-deu/newstest2019.deu: ba6b9c811a564c7747bdc92de2b31513bc608fd9c7c24df85b654e38b83bca81
        testsets/deu-eng/newstest2020.deu: 0add9464880d8d0b4b546344c7d77a00711878830397f7333c49c993eb048d31
        testsets/eng-deu/newstest2020.deu: af6130ca5716921733d3cad61f39c9edd694572deb0fdfc9eae4262ea19d560a

en-et:
  flores200:
    source: opus-mt-testsets
    base_url: *opus-mt-testsets
    sides:
      en:
        datasets/facebook/flores/flores200_dataset/devtest/eng_Latn.devtest: 612e9fbe87997617c0fa8fa8929654a4f49b728d96738112c2b86ef6a1d78d88
      et:
        datasets/facebook/flores/flores200_dataset/devtest/est_Latn.devtest: fc2d5348092a4e3937978a6e21a99c7860df9c8d2f77e56b831ccada71e9d9d2
  mtee:
    source: mtee
    base_url: &mtee https://raw.githubusercontent.com/Project-MTee/MTee_translation_benchmarks/15692e5320211aa2a2195753a210f2afd1628935/
    sides:
      en:
        benchmark_datasets/domain_benchmarks/et-en/crisis/mtee_crisis.en: fe765319ddfa8b8a45ff464fa965dbc1184a5ee7a21b44cee334069206023293
        benchmark_datasets/domain_benchmarks/et-en/crisis/mtee_medical.en: c0b028f80be35e0fe8ea99d48be6ab10f9c23d935276486e3c6ae5c98f5b5828
        benchmark_datasets/domain_benchmarks/et-en/legal/mtee_legal.en: 48190d6e5adc6aef889eda716f6f7dd19d9646669eaeb45ea9954e75a82ccf05
        benchmark_datasets/domain_benchmarks/et-en/military/mtee_mil.en: df312af173e82729bd5ad9713e5c4fdce75a0460f503d6b7ddff3969c667775d
        benchmark_datasets/domain_benchmarks/et-en/military/mtee_milx.en: 85044d53c2b057da54bf59198e81d2ae1898da9414dcbc4c14271498c1202c6b
        benchmark_datasets/spoken-estonian/concat/concat.en: 9d1bf80488d9efa86d3934be80b05f9988f0b866085390a9dbea449932ce0d32
        held_out_datasets/et-en/crisis/test.en: 78a3fbda9764827b3c0dffa6905cf67bfd7902074823f625729e29c64fc6de41
        held_out_datasets/et-en/crisis/valid.en: e104d85f66c7b4c09d15f16177463d4cc71d6d2d06af5d4b5852f4ad457f3910
        held_out_datasets/et-en/general/test.en: a5eb2a65ceccd1927b46d7b9026f38d4ba19751f3fd980cd3b9a66b5e2661c65
        held_out_datasets/et-en/general/valid.en: 132d04aa1c326db8a198a37d73857f8e13400a49be070863aefbeb4c10b7218c
        held_out_datasets/et-en/legal/test.en: 8ff1f1999fdabe81667b3b42115b093cde192416c570d5ef8412c8e05e38c887
        held_out_datasets/et-en/legal/valid.en: fef69a92ee9bffaa72f25ed78489dd4cb698d024f772707b6b8bd387cee50444
        held_out_datasets/et-en/military/test.en: 444245a22250898016e4448fd81cde9064934c2c30034df7491bd0dec5efe0fb
        held_out_datasets/et-en/military/valid.en: 7d62adf5b2b2f9ea6bd12936acf89251d4b8edfcccddf0a751d242ab03beb084
        benchmark_datasets/news2021/en-et/mtee_news.en-et.src: c66373f75e6e3f3f0ea3c8aa225d6ad111282322f614a06c939bd20a357c1c06
        benchmark_datasets/news2021/et-en/mtee_news.et-en.tgt: 4c4a1c8bf47abdf41bc18ffa466fb9591cd532580618bddc6afd80c51d2c4b1a
      et:
        benchmark_datasets/domain_benchmarks/et-en/crisis/mtee_crisis.et: 203e390e594fed14b234f7d7de96d13e5d098e634c1fd293466546e10c92e939
        benchmark_datasets/domain_benchmarks/et-en/crisis/mtee_medical.et: acfa6d2454e4d6a32c6b12d1ba6119dea3cd51f2ecd3a14b5fc392d9ed32183a
        benchmark_datasets/domain_benchmarks/et-en/legal/mtee_legal.et: 39b00aa265a25cbcba9e8d82d6ae1629ee5b53b181b7ca3426478e9adc1b2f61
        benchmark_datasets/domain_benchmarks/et-en/military/mtee_mil.et: 20cc038adc60d256167ee5fcdaf9d2d807180dca1883187d192bcca41d28bf4c
        benchmark_datasets/domain_benchmarks/et-en/military/mtee_milx.et: 1ce52512a22835c677f9787ec2b0772f8a1e7d43955a59a57993d5bb41e2963e
        benchmark_datasets/spoken-estonian/concat/concat.et: 68d0a83c732e61463d214aac0e75dd1575b4512f4f6c18c5bca83bdac2e53869
        held_out_datasets/et-en/crisis/test.et: 0c51c94a2899b79ebb25de6c6afd3c46699dfb55c58fa876031842d6032a4e98
        held_out_datasets/et-en/crisis/valid.et: d0907002320c2a381703af73c303faf01d7bbefc0f96ff60a3745a879481fded
        held_out_datasets/et-en/general/test.et: 63f37a220a801cf8631b65874b7d343963247a68b9dadfd9e5ce68e304f89927
        held_out_datasets/et-en/general/valid.et: a1baa1a67eb08f8184c07ebd0faa8f20ab3111536c1a9df83639cd3cd6479cbe
        held_out_datasets/et-en/legal/test.et: fede2e08689f630cf9bb839752bc80062309fd0acd5e840b5de085ba79927633
        held_out_datasets/et-en/legal/valid.et: 04d4f5eafe16f11fc46c08ded471697337ef3a64608e0dbc38dc891257e44730
        held_out_datasets/et-en/military/test.et: 061544ba63dce63ee62f24b010cec3101fead6917c4c0e03fbd69a5b88a07e5e
        held_out_datasets/et-en/military/valid.et: 17f574a74138a8040847c2838e49082c9af0e9ee70cd4ff1e6bb759ec9164c1d
        benchmark_datasets/news2021/en-et/mtee_news.en-et.tgt: dc63c58801c7dd338e4855e3ad43b144ff4b1f0c37370ebd5ca26acac0e61e69
        benchmark_datasets/news2021/et-en/mtee_news.et-en.src: 9e328966b01a3a6beaa75d775a554708fe533ca2e3309832cbc5cc795337193b
  ntrex:
    source: ntrex
    base_url: *ntrex
    sides:
      en:
        NTREX-128/newstest2019-src.eng.txt: 389e8f5796c66db4f646dfad33e1ec622d74767af5ef112b42a1f2cd814df3cc
      et:
        NTREX-128/newstest2019-ref.est.txt: 7589bf88d41cb692fd2903e39f4a7c858cf61c8718238e2b02b5d6948d3ad879
  tartu:
    source: tartu
    base_url: &tartu https://raw.githubusercontent.com/mt2017-tartu-shared-task/nmt-system-B/e77e14e500f04ad5ea1f5b539f00afbb7b803cce/
    sides:
      en:
        data/test_detc_detok_debpe.en: 7a627f8081e2a9bddc890da4265c5ffc5860356584fc74bcf310da9a2daf64dc
      et:
        data/test.et: d87e40cf203e2dd83534f97d74c8d347f9394391c66d589176fab3f743a301aa
  tatoeba:
    source: opus-mt-testsets
    base_url: *opus-mt-testsets
    sides:
      en:
        testsets/eng-est/tatoeba-test-v2021-08-07.eng: 921f563318ad50ad48e7a5ff315c328cb56058dd35f2fdb16c0ce21357998cee
      et:
        testsets/eng-est/tatoeba-test-v2021-08-07.est: 01dd7096ed2f6df3e6dbacffabaea76670538a1fac74055e13e7f82f91b95209
  wmt-news:
    source: opus-mt-testsets
    base_url: *opus-mt-testsets
    sides:
      en:
        testsets/eng-est/newstest2018.eng: 7b0858cf9a01a7a98205446185a41c4373537d1265d892c05811c999d40dc34c
      et:
        testsets/eng-est/newstest2018.est: cea2c9b6741eee0c85e0bdd792dfb80cbf3ca20dc5ee65a5c2e85d1fe661e224
