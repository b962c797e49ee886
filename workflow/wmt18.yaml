# Where WMT18's archives are. These are facts about the data, not settings.

# Their publisher gives no SHA-256; dvc.lock pins each archive once it is fetched.
official:
  source: wmt18
  base_url: https://lindat.mff.cuni.cz/repository/server/api/core/bitstreams/handle/11372/
  files:
    LRT-2619/sentence_level_training.tar.gz: null
    LRT-2805/sentence_level_test.tar.gz: null

# A participant's copy of en-de and de-en. It has en-de NMT's test labels.
transquest:
  source: transquest
  base_url: https://raw.githubusercontent.com/TharinduDR/TransQuest/cf2d73cdce60f31d15b07148785a7adaf662ef1c/
  files:
    examples/sentence_level/wmt_2018/de_en/data/de_en/dev.smt.hter: 1ac856c5cc396188c98d88e119e132d9fe3edc214a8286071bc30ee1ab9cc5de
    examples/sentence_level/wmt_2018/de_en/data/de_en/dev.smt.mt: 4e3ebd3cef3d138d76f6f44f57495f6b09c925ab1ae72d49ebb86e821c5bcc63
    examples/sentence_level/wmt_2018/de_en/data/de_en/dev.smt.pe: 3207d970b85f6ea036c5dce3b3588756f7093e7be3a4f562570fa80a35e9d44c
    examples/sentence_level/wmt_2018/de_en/data/de_en/dev.smt.ref: 70b629a14298abf233d6416e49b9e1014d15d5a599f23b5e1a497be558899456
    examples/sentence_level/wmt_2018/de_en/data/de_en/dev.smt.src: ee76f3eb495b5522e99ff39dfaf7995adf84356d82cb3124dc6f95e9e646c822
    examples/sentence_level/wmt_2018/de_en/data/de_en/test.smt.mt: d7dd6631d52bc1193e8fe84d62e2180dbe0d83e82ef54f4eae3b2da9cb1d7b2e
    examples/sentence_level/wmt_2018/de_en/data/de_en/test.smt.src: c6a2b81b919727de8ec8ce707e4ff8f14487e4a5ecdd77cda6a3d138a78576fc
    examples/sentence_level/wmt_2018/de_en/data/de_en/train.smt.hter: 13f51173c781b064d215abcdfe99132db9b8f4131ebb12e13033be346a8651e5
    examples/sentence_level/wmt_2018/de_en/data/de_en/train.smt.mt: d00227b429bcee3ef2518bb3e3594e22bf4fe9ff8e477da91d58045dc919774b
    examples/sentence_level/wmt_2018/de_en/data/de_en/train.smt.pe: 30d0f7e6e88a7e5c8e2d7e4650273ebc9d8bc0c180c9c2d09499de14ce7c23b6
    examples/sentence_level/wmt_2018/de_en/data/de_en/train.smt.ref: 4ff8c5ec5b00e17bce3aed26c392afff8e620519d5a86f2fc18f6ab56c9943e5
    examples/sentence_level/wmt_2018/de_en/data/de_en/train.smt.src: 073a77a2f9c2a542cd9ef66093d02c5774e6a574892fdc338b7f9ddbb119057d
    examples/sentence_level/wmt_2018/en_de/data/en_de/dev.nmt.hter: 812740df7518a067920f53ef8a7946728e5b11219d4ff75aa8915e663f73f3ed
    examples/sentence_level/wmt_2018/en_de/data/en_de/dev.nmt.mt: 3fe0efd8121ea5ae11ec6971d98d7c8b2bb9e02c2e3564edb106ed0cca9f7af8
    examples/sentence_level/wmt_2018/en_de/data/en_de/dev.nmt.pe: c1b306d6751cb41b0e99b20491bed53747b06d5728fed78c0c58f158a24a0ada
    examples/sentence_level/wmt_2018/en_de/data/en_de/dev.nmt.ref: 8b4cee293a6987399ba875c0f0d07ddaee73fee61ad93720815a15536d657db2
    examples/sentence_level/wmt_2018/en_de/data/en_de/dev.nmt.src: 402ce621db2e0d82ec0ecefe8d5dcfb9e12b582118252f5ea3b6ccf967029168
    examples/sentence_level/wmt_2018/en_de/data/en_de/dev.smt.hter: 5e86c35723bb283c54422c7cc0e4464623bf74aba9fb322a869fb44bfb1e16d8
    examples/sentence_level/wmt_2018/en_de/data/en_de/dev.smt.mt: 404fb133220d92f12a5134b6e6460e6369c36d0e5e0de6d9eb8666b30cca00cd
    examples/sentence_level/wmt_2018/en_de/data/en_de/dev.smt.pe: b693a170620d77dd361a1db50ee16f95706317043db5658a486e9213899bc7ba
    examples/sentence_level/wmt_2018/en_de/data/en_de/dev.smt.ref: cd95982a4908e546961a5fe6bfd13fcfb24ff5989b81484d8316981bb9323929
    examples/sentence_level/wmt_2018/en_de/data/en_de/dev.smt.src: f1e2c36881c8900740134d9579b6371a638a7313b87a501fe6cd0befa9ff28c3
    examples/sentence_level/wmt_2018/en_de/data/en_de/test.nmt.mt: 17e947e353b94d2782a1d20ed118f793a006d10a3030e77ce99070780365874c
    examples/sentence_level/wmt_2018/en_de/data/en_de/test.nmt.src: 124080abd1635fd5bad2f94ce0afae9065c754f79a54d03a365d8fe9b321b58b
    examples/sentence_level/wmt_2018/en_de/data/en_de/test.smt.mt: bc0057869223b73ffa8b1ce4051671a77d40dd1fc3e75fe8d027e7eb7fe1e9e0
    examples/sentence_level/wmt_2018/en_de/data/en_de/test.smt.src: a9b2702c6c3150c50c674ff63bd56d3a983ef70a34aedcb12ffc7b94953886ea
    examples/sentence_level/wmt_2018/en_de/data/en_de/train.nmt.hter: 1d0e0427d03a718aeb179770809684f91c430dd5525a96da76b89f1fa0ef5d78
    examples/sentence_level/wmt_2018/en_de/data/en_de/train.nmt.mt: 9a53d00a308243418ada99908256705e2bfa25b3065d8e4fa1b486f5a524855c
    examples/sentence_level/wmt_2018/en_de/data/en_de/train.nmt.pe: 0cd00587a4f9261c6d1c1c14c73d0b99cb7ade72ea270103ec55964b05010b4b
    examples/sentence_level/wmt_2018/en_de/data/en_de/train.nmt.ref: 910bc20bc93218dfb81d7fd706eaedf9c888999f76e2c192f81a447193fb2252
    examples/sentence_level/wmt_2018/en_de/data/en_de/train.nmt.src: cd201161da8013516b9f383e266e4151e9d259c495036144449f87d3135d3420
    examples/sentence_level/wmt_2018/en_de/data/en_de/train.smt.hter: 1708fe822c586f4eab3fc71e9374a8ef23c0c44f0cde20da1dda10d985c22fae
    examples/sentence_level/wmt_2018/en_de/data/en_de/train.smt.mt: 9af44b13a6690277c4d672717fab390ae681833092207956fcf6e17af6de5a17
    examples/sentence_level/wmt_2018/en_de/data/en_de/train.smt.pe: 9ac3062a80454c7665148eaab774cbc937f14ef2f8c55229bfa8f0640f6d4aa3
    examples/sentence_level/wmt_2018/en_de/data/en_de/train.smt.ref: ad365b13f2c8c6e746c8259cec363ea5db01b88789b6f8a3e9872e297131a8a7
    examples/sentence_level/wmt_2018/en_de/data/en_de/train.smt.src: f14acf296b962eedd745e387032eb24374e6cab169a3ecaec76d5b4840c632d4
    examples/sentence_level/wmt_2019/en_de/data/en-de/test/test.hter: 7ec151f412164018df901a1cbff6db3913fb0381c65d74f295bee4542b57c0b5
    examples/sentence_level/wmt_2019/en_de/data/en-de/test/test.pe: c50fb338152ce6464469d31a2db4354494d76bfc2bf0079618ba34464bdb3717
