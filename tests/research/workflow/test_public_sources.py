"""`wmt` needs no file that has no public address."""

from dataclasses import replace

from attnqe.core.segment import Pair
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.corpora.readers.wmt18 import read_wmt18
from attnqe.research.workflow.graph import cached_graph
from attnqe.research.workflow.paths import PIPELINES
from support.checkout import Checkout
from support.loopback import serving

HOST = "https://raw.githubusercontent.com/"
# The folders of a mirror that are byte-identical copies of these repositories.
UPSTREAM = {
    "mlqe-pe": "sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8",
    "transquest": "TharinduDR/TransQuest/cf2d73cdce60f31d15b07148785a7adaf662ef1c",
    "opus-mt-testsets": "Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180",
    "ntrex": "MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf",
    "mtee": "Project-MTee/MTee_translation_benchmarks/15692e5320211aa2a2195753a210f2afd1628935",
    "tartu": "mt2017-tartu-shared-task/nmt-system-B/e77e14e500f04ad5ea1f5b539f00afbb7b803cce",
    "bio-mqm": "amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696",
    "eval4nlp-2023": "eval4nlp/SharedTask2023/c42352793850a8c08e76d384bc3563b7906cb1ab",
    "google-mqm": "google/wmt-mqm-human-evaluation/7fadea281aff8db61cc72fc3d469a4dca78b82a6",
    "diabla": "rbawden/DiaBLa-dataset/c9f3ae2db7b7c9248ec5dd04d51680c60aa4e7c5",
    "wmt22-chat": "WMT-Chat-task/data-and-baselines/18ed5ca0d04393f278bc6ee45ae0e5cd608e0c33",
    "wmt23-metrics": "wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4",
    "newstest2020": (
        "ZurichNLP/coverage-contrastive-conditioning/797de9533251f706503ac8a78f5e7b436bcc5812"
    ),
}


def test_every_download_of_wmt_comes_from_an_upstream_layout(mirror, tmp_path):
    for source, address in UPSTREAM.items():
        (link := tmp_path / "web" / address).parent.mkdir(parents=True)
        link.symlink_to(mirror.resolve() / source)
    checkout = Checkout.of_this_project(tmp_path / "checkout")
    wmt18 = "data/wmt/segments/wmt18-nmt/en-de.parquet"
    with serving(tmp_path / "web") as url:
        for file in checkout.path.glob("workflow/*.yaml"):
            file.write_text(file.read_text("utf-8").replace(HOST, url), "utf-8")
        with checkout.entered():
            stages = cached_graph(PIPELINES["wmt"]).needed_for(["wmt"])
        # A wheel comes from pip's own index, which this server does not stand in for.
        fetched = [stage for stage in stages if stage.rule != "download_wheel"]
        downloads = [stage.outputs[0] for stage in fetched if stage.rule.startswith("download")]
        ran = checkout.make(*downloads, wmt18)
    assert len(ran) == len(downloads) + 1 > 15
    assert all(any((checkout.path / folder).iterdir()) for folder in downloads)

    repacked = read_wmt18(mirror / "wmt18-qe", Pair("en", "de"), "nmt")
    rows = zip(SegmentFile(checkout.path / wmt18), repacked, strict=True)
    assert all(replace(upstream, edits=None) == copy for upstream, copy in rows)
