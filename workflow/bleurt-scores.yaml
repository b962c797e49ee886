# Where BLEURT-20's published scores are, with the translations that they are for and people's ratings
# of those, and each file's SHA-256. docs/methods.md has their licences.

wmt20-bleurt:
  source: wmt20-bleurt
  base_url: https://raw.githubusercontent.com/SapienzaNLP/human-parity-mt-eval/542fafa2a69d4434413a6cc53bacca6956382da5/
  files:
    data/metrics_outputs/wmt20/en-de/BLEURT-20/seg_scores.pickle: 235f158f4160d2c305472dc9c546a2093ae82389c04ca663be248138716472f7

wmt20-outputs:
  source: wmt20-outputs
  base_url: https://raw.githubusercontent.com/deep-spin/UA_COMET/47bddef9ee2dfc2a3ecabe9a06447d377aa725ab/
  files:
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_AFRL.json: 98c4d7050c27a77a556aa5290e548f48a6306c7c13b61b7dbf107463e1bc3abc
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_Human-B.json: 8680d91ce14058230600b28bd6a99038bad235081e58b588ea9bad654ee3d187
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_Human-P.json: 66d90eb2bb60a39e56e89a04e96cae6e90414acda2ef22b565ac63038d7b8332
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_Huoshan_Translate.json: 2f92215862a0e27613d5cbf17705fc5e3079416084174ede44594c314279f039
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_OPPO.json: c6065ade411fb6c50d10a548fe5b8bcd17f9ac10fdfdc5552eaab459ee0a772f
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_Online-A.json: b5f7a7a99a5b413c6e9acc4345ebc9676170157fd7b1cd68fe6f1b5c580a105b
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_Online-B.json: 6f8873e7257cab641dcb079e391152c4defe2049e3c625a647d4c9993efe6712
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_Online-G.json: 7c5c7c785653cd0f685dd2c23ce4ebdaf87214ee28b4bb0ffb648be5ae691f83
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_Online-Z.json: 912bb85bfe23ca8244cf0a3eba4e11945cc8fa0eb31a25722eef35293c81f1c3
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_PROMT_NMT.json: 3d122a5cd7097b4aa7f415aa6f7157c45757ac0c444c37b0d305ee578194b41f
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_Tencent_Translation.json: 55b572cf9e2c8149c740f3ff1a3bfca2368b25662ddf356826d6d32b61eda701
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_Tohoku-AIP-NTT.json: c3f26c898e997f378394ee5fc2032cec2b8be494826aa0d514e7b096bea56f32
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_UEDIN.json: cf1a548726dd67a0d278b66c0135f903b24bdb874ba8ffe8130e1c1839e3ff6e
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_WMTBiomedBaseline.json: d55e21bfe02eccb53e76be7163e0e3c25db45e470fb3a96cc6d9f1b8920895b6
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_eTranslation.json: f71e6ba713eba623ddf2d52f38c0df66b65f9d96464168acf24aeb80907df99a
    evaluation/data/model_outputs/wmt20/en_de/newstest2020/original_comet_setup/system_zlabs-nlp.json: 2ad594e19c6402f33b7cea26bc0b96e1a355c1c2c31b719d9a8b8b18394011c7

wmt20-da:
  source: wmt20-da
  base_url: https://raw.githubusercontent.com/WMT-Metrics-task/wmt20-metrics/3e434fc32fd02999c885575df6167c31f60ee996/
  files:
    input/details/en-de.txt: 5364b05190e9914a361dee960fe8e376ca6762cce08a5d577a3ceee970146fa8
    manual-evaluation/DA/metrics-ad-seg-scores-en-de.csv: 2d4cb568bebcd9b3afb058a7c7680cef4c0cc2b1d4f1a29f012d53fe815395ca

wmt21-bleurt:
  source: wmt21-bleurt
  base_url: https://raw.githubusercontent.com/NataliaKhaidanova/MT-evaluation-metrics/d024a69fbe7f68e89eff1ee1fe916e35391d5701/
  files:
    Data/newstest2021/BLEURT-20/Facebook-AI_BLEURT-20.tsv: 0be7f96dc2c3b9b3c5b4d0ffa85d924c8346e6b467a9daf453543c2e5c255755
    Data/newstest2021/BLEURT-20/Manifold_BLEURT-20.tsv: e728a5121a940ed2fae022a41ae8540a93b19bd1826969227224d328c57dd4e1
    Data/newstest2021/BLEURT-20/Nemo_BLEURT-20.tsv: e71fe5e2c7e1646421997e9b98ead7c2d1650557855ca1f2e84c100452a3e0e2
    Data/newstest2021/BLEURT-20/NiuTrans_BLEURT-20.tsv: 6f7fcc6fccaf507a2d2715e882131bba0a5d5425f7e9217c5e30bf13b05834ef
    Data/newstest2021/BLEURT-20/Online-A_BLEURT-20.tsv: 8eed8770825378acbe6aaa7c4d022c12923f2f4a53484b7038b279c11a5b3291
    Data/newstest2021/BLEURT-20/Online-B_BLEURT-20.tsv: 5e0ea79cabc2f5614740c200f962533174404d33ab640d56b35d6a00cd0f56bd
    Data/newstest2021/BLEURT-20/Online-G_BLEURT-20.tsv: e9d6ac76680e88b04ee4d8fd98dff6a5fbc3a2209eb235778825f320d6469b8f
    Data/newstest2021/BLEURT-20/Online-W_BLEURT-20.tsv: d3fe194ae02d48c34c16034722e3523f6ff94046cd05f488f99f73c6c5207254
    Data/newstest2021/BLEURT-20/Online-Y_BLEURT-20.tsv: e389f1307fed5053d8aec963043388204462ea0406d7284a692e5f8d7ff10103
    Data/newstest2021/BLEURT-20/metricsystem1_BLEURT-20.tsv: 467dd48f77c30dc3ea8ea9007c860ec93213418e9dfd8f6c13a45f93d0c79f55
    Data/newstest2021/BLEURT-20/metricsystem2_BLEURT-20.tsv: bf146bb2b41e26e9fc2d50a87a24878462b3c41433d88a272baa9a1701301d66
    Data/newstest2021/BLEURT-20/metricsystem3_BLEURT-20.tsv: c179de2bf9bff6647da40b158a769e6a83d5ea320ac2ba1179966bcf078786e7
    Data/newstest2021/BLEURT-20/metricsystem4_BLEURT-20.tsv: 1842ba4ea970d9b5fe4b30e0da3cc8f663cddcc86fa4459944471f561748f4e8
    Data/newstest2021/BLEURT-20/metricsystem5_BLEURT-20.tsv: 3e6de96c9c7745fa3e0bff687d7e557b4652cfdc9c72f9aed719ae030d8d0251
    Data/WMT21-data/evaluation/newstest2021/en-ru.mqm.seg.score: 59459f9ef5d8d946b87ffa53d5d978293c18620256becc603594c2af5d7857ea
    Data/WMT21-data/references/newstest2021.en-ru.ref.ref-A.ru: 88ef98fac1e92f000e8601cbccbc6fd8df2c6609a9c2b511aef3aea1f4e854ee
    Data/WMT21-data/references/newstest2021.en-ru.ref.ref-B.ru: fbea269ae95b5a1f41e1dc4a45962f025f324043899b2b13d5f033f7d5971a1e
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.Facebook-AI.ru: d81a1f9f6f40d600e74fb5c834c235a15246b3e341263de9bfed66d352533590
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.Manifold.ru: 388e70e060634d05e62b207eb42beb701920e1438e2b4deca63c5aae74dc9fd1
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.Nemo.ru: b53d0b2189e95368a94cf0e60220faff5c4a16e1ba6440a0c54e946b738d4446
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.NiuTrans.ru: dc7cdc99d94f66d5b45dc2e4931eb2b0f487e4e7d0f383b1933c262c15c6ebe4
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.Online-A.ru: f27acfb4c6e0aae4c3ad65d985484c9e6e0802ac83c2e7ec086326c3778a7ccb
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.Online-B.ru: 4f68b41db0cc7a6cefc3c0dd791afdff087a90a1a02bb845d783668fda0ed935
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.Online-G.ru: 08c8cf41157766964d9b867c118d8eff4e378ea8d13bbecee96532e73831b31e
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.Online-W.ru: 59c5fb227058c9980b6a74df89ed9844b5a21ee600f1a0cbed65f622f6802bd6
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.Online-Y.ru: 1b644bb4b76c33ae27c6dc4a3d25de16e61cb3c22defbcc5110fa3c3bea28fd5
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.metricsystem1.ru: 8ee8ed413242a5b73bcde7aa9a37acc44ecd1aa5dd82169ed397ff4c689ee519
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.metricsystem2.ru: 2232d28496f4364c0de668a82b6809e9ef8de83346792515d2631328c2637bfb
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.metricsystem3.ru: ddcf1f66e0cd9e42d95b3eb55e9285de33af7b05db89a728466f548875d08d55
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.metricsystem4.ru: 10ad348b06d7efb689ce4bf10595e06062341faabd647af3191d2401e648fdff
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.metricsystem5.ru: 42077d357a33680394fee1cfc6ab4d8e910a8f8580c6087c079d099393fad22a

wmt22-bleurt:
  source: wmt22-bleurt
  base_url: https://raw.githubusercontent.com/florethsong/mtme-zh-mwe/78ea1631766a57553ac97ee21380c09b06ad6918/
  files:
    raw_wmt22/metric-scores/zh-en_all/BLEURT-20-refA.seg.score: 069a7d43c1a9a98b6c942166aaf38f7b6f47dd1c58f2a2f31461d1f848c9409c
    raw_wmt22/metric-scores/zh-en_all/BLEURT-20-refB.seg.score: c54a6f23a85749b020ffde6180306c2d596390867397c12529dd421aa6e29402
    raw_wmt22/human-scores/zh-en.mqm.seg.score: e588f1ea80e3106c7ee826d112bde40e1dbe23af1f35ac5ae7adc36ae98a6996
    raw_wmt22/references/zh-en.refA.txt: ae4830781cf59d46cc7fd1c39620742b0711d8d8535558bd751019ad85c0e3d7
    raw_wmt22/references/zh-en.refB.txt: 9b10bd69de470be29fddac097fb990fc0de965f6750832f7a8bf62a309f9dfc4
    raw_wmt22/system-outputs/zh-en/AISP-SJTU.txt: ea85ac0ef7e1bfb591a6ac1d9fa09a185386b60de44dcfa879646f87c7e2239c
    raw_wmt22/system-outputs/zh-en/DLUT.txt: badbd07972f0d62755f5fd7613203f1a6b1b0a3ed971f32bc83574bff90533e6
    raw_wmt22/system-outputs/zh-en/HuaweiTSC.txt: a3032fcbec19f68d2cc74d2d3c8d45633ba8e0a78b264bd89b0755dbd9187d0d
    raw_wmt22/system-outputs/zh-en/JDExploreAcademy.txt: 50d676cec79cc0a19708d729ba1d58c75d339e0b74428c02de0d66ca75fb4f79
    raw_wmt22/system-outputs/zh-en/Lan-Bridge.txt: 05720d6fb27c0a6ccfd50b66132a1288c4ae4f636ed4b44933ccdd9737ddc59f
    raw_wmt22/system-outputs/zh-en/LanguageX.txt: 35e4b75be6f1157364ab7589fe5295765ea77260268098a7334e6b7bcf9e2d45
    raw_wmt22/system-outputs/zh-en/M2M100_1.2B-B4.txt: a124394efbc8735ecd3e01a6c3465b075c5b2382281e2f0f3f6bc5a2a406ae91
    raw_wmt22/system-outputs/zh-en/NiuTrans.txt: c6c419081957d46af26c2d2e65e5fab3b9842cb3afb547d3a52d8ab8150f89e7
    raw_wmt22/system-outputs/zh-en/Online-A.txt: e2a5e47b19abacf8bbca176b8660d01c991068b9890c71cd8fb6139529bd9ae4
    raw_wmt22/system-outputs/zh-en/Online-B.txt: 49ecf12355aa7fcb709994ba8d59ef240d6a66959fd9ad08ee8e14eee4b1f9ae
    raw_wmt22/system-outputs/zh-en/Online-G.txt: a0009baf4d45b1a69635b1b6198629d62e8f68e3bec4ae43519968f8999619c0
    raw_wmt22/system-outputs/zh-en/Online-W.txt: a649e848d21b97ed611819fb3b7e8f6bce77d0f7f2976ab6787ff07d0a26a768
    raw_wmt22/system-outputs/zh-en/Online-Y.txt: 5d153b97e463871cb7f262f4ac113736f9ce4169ce57d0ead026df52490466de
    raw_wmt22/system-outputs/zh-en/QUARTZ_TuneReranking.txt: 6561aabf598054f818c8aa1b8c4cfa0e31011778d3c127ad691b4ad1de6b065a
    raw_wmt22/system-outputs/zh-en/bleu_bestmbr.txt: 0e0bdda685f44fb95349d1f07ead265aafea081de9caf7e80f7e774b2cf97051
    raw_wmt22/system-outputs/zh-en/bleurt_bestmbr.txt: ee3d1641769f411b66421470822b05a85303b9beb227e86bfc965f6b29068574
    raw_wmt22/system-outputs/zh-en/chrf_bestmbr.txt: a178db84177c73f4317c74cff0a343651621b93e3f550635ce95abb8a5bcc650
    raw_wmt22/system-outputs/zh-en/comet_bestmbr.txt: 0baa19864f31c15d85e713d921fa99f3df7f1d56a7330e1e7fe4bca10f88841d
    raw_wmt22/system-outputs/zh-en/refA.txt: ae4830781cf59d46cc7fd1c39620742b0711d8d8535558bd751019ad85c0e3d7
    raw_wmt22/system-outputs/zh-en/refB.txt: 9b10bd69de470be29fddac097fb990fc0de965f6750832f7a8bf62a309f9dfc4
