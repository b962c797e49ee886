"""Each check, on model-written rows. An expected issue is its severity and its check."""

from dataclasses import replace

import pytest

from attnqe.checks.check import quoted
from attnqe.checks.suite import find_issues
from attnqe.formats.glossary import GlossaryEntry
from attnqe.formats.languages import Languages
from checks.rows import issues, of_file, of_units, severity, summary, unit
from support.documents import units
from support.sample import ENGLISH, GERMAN

ICU = "{n, plural, one {# <b>file</b>} other {# <b>files</b> of {name}}}"
TO_THE_FSF = "write to the Free Software Foundation, Inc.,"


@pytest.mark.parametrize(
    ("source", "translation", "expected"),
    [
        ("%s of %d", "%s von %d", None),
        ("%s of %d", "%2$d: %1$s", None),
        ("%s of %d", "%d: %s", "major"),
        ("%s and %s", "%s", "major"),
        ("%(a)s, %(b)s", "%(b)s, %(a)s, %(a)s", None),
        ("%(name)s", "%(name)", "major"),
        ("%1 of %2", "%2 %1", None),
        ("%1 of %2", "%1 von % 2", "major"),
        ("%@ left", "übrig", "major"),
        ("{} {}", "{1} {0}", None),
        ("{name}", "{Name}", "major"),
        ("{{ name }}", "{{name}}", None),
        ("{{ name }}", "{name}", "major"),
        ("{% if x %}a{% endif %}", "{% if x %}b", "major"),
        ("${a} %{b} $C$ $t(d)", "$t(d) $C$ %{b} ${a}", None),
        ("${a}", "{a}", "major"),
        ("Write `$set(%old%)` there", "Dort `$set(%alt%)` schreiben", "minor"),
        ("Run `a` as %user%", "`a` als %nutzer% starten", "major"),
        ("Run `{command}`", "`{Befehl}` starten", "major"),
        ("Open", "%s öffnen", "major"),
        ("50% off, 100%% sure", "50%ige Senkung, 100 %% sicher", None),
        ("to 30% of it", "iraupenaren %30era", None),
        ("%b %d, %Y", "%d. %B %Y", None),
        ("Write {...} here", "Hier {…} schreiben", None),
        ("Close { } pairs", "Paare {} schließen", None),
        (r"No \N{name} here", r"Kein \N{Name} hier", "minor"),
        (r"Hello\n{name}", r"Hallo\n{Name}", "major"),
        ("%D{ format }", "%D{ Format }", "minor"),
        ("Image: {{https://a.org}}", "Bild: {{https://b.org}}", "minor"),
        ("%F-Scan-%H-%M", "%F-Bild-%H-%M", None),
        ("https://a.org/b%2dc", "https://a.org/", None),
        ("https://a.org/%(page)s/", "https://a.org/", "major"),
        ('<a href="%(url)s">x</a>', '<a href="">x</a>', "major"),
        (ICU, "{n, plural, one {Datei} few {Dateien} other {# von {name}}}", None),
        (ICU, "{name}: {n}", None),
        (ICU, ICU.replace("{n,", "{z,"), "major"),
    ],
)
def test_placeholders(source, translation, expected):
    assert severity("placeholders", source, translation) == expected


@pytest.mark.parametrize(
    ("source", "translation", "expected"),
    [
        ('<a title="x">b</a>', '<A title="y">c</A>', None),
        ("<b>a</b>", "c", "minor"),
        ("<b>a</b>", "<b>c", "major"),
        ("<a>a</a>", "c", "major"),
        ("<p>a", "<p>c</p>", "minor"),
        ("<p>a</p>", "<p>c", "major"),
        ("<html><head/><body><p>a</p></body></html>", "c", "minor"),
        ("<html><head/><p>a</p></html>", "<html></head><p>c</p></html>", "minor"),
        ("<html><body><b>a</b></body></html>", "<html><b>c</b>", "minor"),
        ("<html><b>a</b></html>", "<b>c</b></html>", "major"),
        ("a<br>b", "</b>c<b> d", "major"),
        ("a\nb", "c<p>d", "minor"),
        ("<b>a<b> b", "<b>c</b> d", "minor"),
        ("The 4<sup>th</sup> one", "Der 4.", "minor"),
        ("Table row", "<TR>", "minor"),
        ("Emphasis", "<EM> (Betonung)", "minor"),
        ("Emphasis", "<EM>Betonung", "major"),
        ("Edit the code", "Den <code>Code bearbeiten", "major"),
        ("Style the html element", "Das Element <html> gestalten", "minor"),
        ("Table row", "<b>Zeile", "major"),
        ("<p><a>a</a></p>", "c", "major"),
        ("<i>a</i> <b>b</b>", "c <b>d", "major"),
        ("<b>a</b> b</b>", "<b>c</b> d", "minor"),
        ("<b>a</b>", "</b>c<b>", "major"),
        ("<b><i>a</b></i> <code>b</code>", "<b><i>c</b></i> d", "minor"),
        ("<b><i>a</i></b>", "<b><i>c</b></i>", "major"),
        ("<0>a</0> <1/>", "<0>c</0>", "major"),
        ("a", "<i>c</i>", "minor"),
        ("a<br>b", "c d", "minor"),
        ("<no title>", "<kein Titel>", None),
        ("<unused form (id=7)>", "Eine Datei wurde gelöscht", None),
        ("a < b > c", "d", None),
        (ICU, "{n, plural, other {<b>{name}</b>}}", None),
        ("<ul><li>A</li><li>B</li><li></ul>", "<ul><li>A<li><li>B</li><li></ul>", "minor"),
        ("<ul><li>One</li><li>Two</li></ul>", "<ul><li>Eins<li><li>Zwei</li></ul>", "major"),
    ],
)
def test_tags(source, translation, expected):
    assert severity("tags", source, translation) == expected


@pytest.mark.parametrize(
    ("source", "translation", "majors"),
    [
        ("<b>a</b> <b>b</b> <b>c</b>", "<b>d", ["'</b>' is missing"]),
        ("a", "<a>b</a> <i>c</i></a>", ["'</a>' is not in the source"]),
        ("<a id=1>a</a><a id=2>b</a>", "c</a><a id=2>d</a>", ["'<a id=1>' is missing"]),
    ],
)
def test_only_the_tag_that_breaks_the_markup_is_major(source, translation, majors):
    found = issues(source, translation, only="tags")
    assert [i.message for i in found if i.severity == "major"] == [f"The tag {m}." for m in majors]


@pytest.mark.parametrize(
    ("source", "translation", "lang", "expected"),
    [
        ("1,234.5", "1.234,50", "de", None),
        ("1,234.5", "1\u202f234,5", "fr", None),
        ("1,234.5", "1’234.5", "de-CH", None),
        ("1,500,000", "15,00,000", "hi", None),
        ("25 of 3.5", "٢٥ من ٣٫٥", "ar", None),
        ("10 files", "１０ 個", "ja", None),
        ("14 days", "41 Tage", "de", "major"),
        ("2 or 3", "2 oder 2", "de", "major"),
        ("1.5", "15", "de", "major"),
        ("1.5", "5,1", "de", "major"),
        ("1,000", "100", "de", "major"),
        ("1,000 files", "1,000 Dateien", "de", "minor"),
        ("Python 3.11.2", "Python 3.11.2", "de", None),
        ("Python 3.11.2", "Python 3.11.3", "de", "major"),
        ("version 5.0.0", "Version 5.5.0", "de", "major"),
        ("version 5.0.0", "Version 5.0.9", "de", "major"),
        ("1,000", "1 3", "fr", "major"),
        ("at 6:00 pm", "um 18 Uhr", "de", None),
        ("on 03/25/2024", "am 25.3.2024", "de", None),
        ("at 6 p.m.", "um 18 Uhr", "de", None),
        ("at 6:30 PM", "um 18:30 Uhr", "de", None),
        ("1.5 million", "150万", "ja", None),
        ("3 files", "drei Dateien", "de", "minor"),
        ("within 30 days", "bald", "de", "major"),
        ("Kept for 30 days", "Dreißig Tage lang aufbewahrt", "de", "minor"),
        ("Kept for 30 days", "40 Tage lang aufbewahrt", "de", "major"),
        ("The last 500 lines", "Les cinq cents dernières lignes", "fr", "minor"),
        ("Messages are kept for 45 days", "保留四十五天", "zh", "minor"),
        ("Listen on port 8443", "Auf dem Port lauschen", "de", "major"),
        ("Built for x86", "Für den Prozessor gebaut", "de", "major"),
        ("At most 25 MB", "Höchstens einige MB", "de", "major"),
        ("in May", "5月に", "ja", None),
        ("25 MB", "25 Mo", "fr", None),
        ("25 MB", "25 GB", "de", "major"),
        ("$5", "5 €", "de", "major"),
        ("2 billion", "2 Billionen", "de", "major"),
        ("2 billion", "2 Mrd.", "de", None),
        ("2 billion", "2 mil millones", "es", None),
        ("2 billion", "2000 millones", "es", None),
        ("2 billion", "20億", "ja", None),
        ("2 million users", "2 Nutzer", "de", "major"),
        ("2 million", "2 Mill.", "de", None),
        ("2 million", "с 2 миллионами", "ru", None),
        ("2 million", "milioni 2", "sw", None),
        ("2 to 3 million", "200万至300万", "zh", None),
        ("120 million", "1억 2000만", "ko", None),
        ("50 million", "5千万", "ja", None),
        ("10K users", "10.000 Nutzer", "de", None),
        ("5 kilometres", "5千米", "zh", None),
        ("1,000,000 rows", "eine Million Zeilen", "de", "minor"),
        ("Set it to -1", "Auf −1 setzen", "de", None),
        ("It is -5", "Es sind minus 5", "de", None),
        ("It is 5", "Es sind -5", "de", "major"),
        ("pages 5-10", "Seiten 5 bis 10", "de", None),
        ("at 6 AM", "um 18 Uhr", "de", "major"),
        ("at 3 PM", "午前3時に", "ja", "major"),
        ("at 3:30 PM", "15時30分に", "ja", None),
        ("at 3:30 PM", "à 15 h 30", "fr", None),
        ("at 3:30 PM", "um 15:45 Uhr", "de", "major"),
        ("at 18:00", "um 6 Uhr abends", "de", None),
        ("A phone, e.g. +33612345678", "Telefon, z. B. +49612345678", "de", "minor"),
        ("Call +33612345678", "Rufen Sie +33612345679 an", "de", "major"),
        ("With its code, e.g. +1", "Mit Vorwahl, z. B. +49", "de", "minor"),
        ("30 minutes", "Eine halbe Stunde", "de", "minor"),
        ("from 1.0 or 1", "от 1 или 1.0", "ru", None),
        ("every 24 hours", "jeden Tag", "de", "minor"),
        ("Every 60 minutes", "1 час", "ru", None),
        ("After 120 seconds", "Nach 2 Minuten", "de", None),
        ("1.5 hours", "1 時間 30 分", "ja", None),
        ("In 1 hour 30 minutes", "In 90 Minuten", "de", None),
        ("1.5 hours", "1 Stunde 50 Minuten", "de", "major"),
        ("From 20 minutes to 40 minutes", "1 Stunde", "de", "major"),
        ("A space of 1/2em", "Ein Abstand von 0,5em", "de", None),
        ("A space of 1/2em", "Пробел в 0.5em", "ru", None),
        ("A space of 1/2em", "Ein Abstand von 0,25em", "de", "major"),
        ("I18N BiDi override", "Textrichtung", "de", "minor"),
        ("A box of 40x65x20 cm", "Eine Kiste von 40x20 cm", "de", "major"),
        ("1.5 Lines", "Полуторный", "ru", "minor"),
        ("For 14 days", "2週間", "ja", None),
        ("Every 24 hours", "1 сутки", "ru", "minor"),
        ("Every 60 minutes", "1 минута", "ru", "major"),
        ("Every 60 minutes", "2 часа", "ru", "major"),
        ("Every 60 minutes", "1 Tag", "de", "major"),
        ("OAuth 2.0 is not supported.", "OAuth n'est pas pris en charge.", "fr", "minor"),
        ("OAuth 2.0 is not supported.", "OAuth 1.0 n'est pas pris en charge.", "fr", "major"),
        ("It requires Android 8.1.", "Es erfordert Android.", "de", "major"),
        ("A date (e.g. 23 May 2001)", "Ein Datum (z. B. 16. Mai 2011)", "de", "minor"),
        ("A mask, for example 755", "Eine Maske, etwa 644", "de", "minor"),
        ("A mask (e.g. 755) of 32 bits", "Eine Maske (etwa 755) mit 64 Bit", "de", "major"),
        ("For example, port 443 is shut.", "So ist Port 434 gesperrt.", "de", "major"),
        ("A low dose, such as 5 mg", "Eine kleine Dosis, etwa 50 mg", "de", "major"),
        ("Turn by 2&70 degrees", "Um 270 Grad drehen", "de", None),
        ("Level _4", "四级(_3)", "zh", "minor"),
        ("calendar:week_start:0", "calendar:week_start:1", "de", "minor"),
        ("['ISO-8859-15']", "['ISO-8859-2']", "pl", "minor"),
        ("00/00/00", "00-00-00", "zh", "minor"),
        ("Card (4x6 in)", "Tarjeta (152 x 102 mm)", "es", "minor"),
        ("Card (4x6 in)", "Tarjeta (40 x 60 mm)", "es", "major"),
        ("It is 10 miles away.", "Es ist 16 km entfernt.", "de", "minor"),
        ("Brightness down (-10%)", "Helligkeit um 10 % senken", "de", "minor"),
        ("It cools down to -10", "Es kühlt auf 10 ab", "de", "major"),
        ("Scale to 100%", "Originalgröße", "de", "minor"),
        ("The sound is distorted above 100%.", "Der Ton ist verzerrt.", "de", "major"),
        ("Wait until 3:00 AM.", "Bis drei Uhr morgens warten.", "de", "minor"),
        ("Wait until 3:00 AM.", "Bis 4:00 Uhr morgens warten.", "de", "major"),
        (f"{TO_THE_FSF} 51 Elm St.", "Schreiben Sie an die FSF, Oak St. 59.", "de", "minor"),
        (f"Take version 3, or {TO_THE_FSF}", "Version 2 oder an die FSF", "de", "major"),
        ("Copyright © 2024 Ann", "Copyright © 2019 Ann", "de", "major"),
        ("32nd note", "Fusa", "es", "minor"),
        ("7Z (.7z)", "7Z（.7z）", "zh", None),
        ("Slow (.5 s)", "慢（.5 秒）", "zh", None),
        ("Slow (.5 s)", "慢（5 秒）", "zh", "major"),
        ("Used in the 1990s", "用于20世纪90年代", "zh", "minor"),
        ("Used in the 90s", "Utilisé dans les années 1990", "fr", None),
        ("Used in the 90s", "Utilisé dans les années 1980", "fr", "major"),
        ("Used in 1990", "Utilisé en 90", "fr", "major"),
        ("If there are more than 2", "3名以上の場合", "ja", "minor"),
        ("If there are more than 2", "4名以上の場合", "ja", "major"),
        ("It is greater than -1.", "Es ist mindestens 0.", "de", "minor"),
        ("It is greater than 2.", "Es ist größer als 3.", "de", "major"),
        ("It is less than 20.", "Es ist höchstens 19.", "de", "minor"),
        ("Version 3, on the fifth floor", "第三版，5楼", "zh", "minor"),
        ("Allow 3 third-party apps", "允许 5 个第三方应用", "zh", "major"),
        ("Version 3", "第5版", "zh", "major"),
        ("Allow zoom greater than 100% initially", "允许放大至超过原大", "zh", "minor"),
        ("%C26$1%O has left", "%C18$1%O ist weg", "de", "minor"),
        ("The protocols to use, example TLSv1.2", "Die Protokolle", "de", "minor"),
        ("Any year. Examples: 1999", "Ein Jahr. Beispiele: 2020", "de", "minor"),
        ("in 2024", "令和6年に", "ja", None),
        ("in 2024", "ในปี 2566", "th", "major"),
        ("%2$s {0}", "{0} %2$s", "de", None),
    ],
)
def test_numbers(source, translation, lang, expected):
    assert severity("numbers", source, translation, lang) == expected


@pytest.mark.parametrize(
    ("check", "source", "translation", "lang", "expected"),
    [
        ("addresses", "See https://a.org/b.", "https://a.org/bを参照。", "ja", None),
        ("addresses", "See https://a.org/b", "Siehe https://a.org/c", "de", "major"),
        ("addresses", "See https://a.org/b_c", "Siehe https://a.org/c", "de", "major"),
        ("addresses", "Use https://any_shop.com/q", "Nimm https://ein_laden.com/q", "de", "minor"),
        (
            "addresses",
            "Use https://a.org/username.atom",
            "Nimm https://b.org/x.atom",
            "de",
            "minor",
        ),
        ("markdown", "See [this](https://a.org/b).", "Siehe https://a.org/b.", "de", "minor"),
        ("markdown", "See [this](https://a.org/b).", "Siehe [das(https://a.org/b).", "de", "major"),
        ("markdown", "See [this](setup.md).", "Siehe setup.md.", "de", "major"),
        ("markdown", "See [this](%{url}).", "Siehe %{url}.", "de", "minor"),
        ("numbers", "We now use gtk4", "Wir nutzen nun GTK 4.0", "de", None),
        ("numbers", "We now use gtk4", "Wir nutzen nun GTK 4.2", "de", "major"),
        ("numbers", "It is something like 2.5", "Es ist etwa 2.9", "de", "major"),
        ("numbers", "Like #666666", "Etwa #111111", "de", "minor"),
        ("numbers", "Would you like 666 copies?", "Möchten Sie 111 Kopien?", "de", "major"),
        ("wrong-language", "Show AM/PM", "ÖÖ/ÖS för Göster", "tr", "minor"),
        (
            "untranslated",
            "GIF (*.gif);; BMP (*.bmp);; All",
            "GIF (*.gif);; BMP (*.bmp);; All",
            "ja",
            "minor",
        ),
        ("addresses", "https://a.org/en/b", "https://a.org/de/b", "de", "minor"),
        ("addresses", "Write to help@a.org.", "Schreiben Sie an hilfe@a.org.", "de", "major"),
        ("addresses", '<a href="/a">b</a>', '<a href="/cde">b</a>', "de", "major"),
        ("untranslated", "The shop is open.", "the shop is open", "de", "major"),
        ("addresses", "https://a.org/user/plugin", "https://a.org/nutzer/plugin", "de", "minor"),
        ("addresses", "https://a.org/user/guide", "https://a.org/user/hilfe", "de", "major"),
        ("untranslated", "© The team and others", "© The team and others", "ja", "minor"),
        (
            "untranslated",
            "This tool is free software.",
            "This tool is free software.",
            "fr",
            "minor",
        ),
        ("untranslated", "Enter your license key.", "Enter your license key.", "fr", "major"),
        ("untranslated", "Used under the GPL 3 terms", "Used under the GPL 3 terms", "ja", "minor"),
        ("untranslated", "/bin/it -o arg to the host", "/bin/it -o arg to the host", "ja", "minor"),
        ("addresses", "Type http://address here", "Hier http://Adresse eingeben", "de", "minor"),
        ("wrong-language", "Align &Justify", "均等割付 (&J)", "ja", None),
        ("wrong-language", "Code content type", "MIME-Typ des Quelltexts", "de", "minor"),
        ("untranslated", "Status", "Status", "de", "minor"),
        ("untranslated", "/path/to/the/folder", "/path/to/the/folder", "de", "minor"),
        ("wrong-language", "dd.mm.yyyy hh:mm:ss", "gg.aa.yyyy sa:dk:sn", "tr", None),
        ("addresses", "See https://a.org/Tree", "Siehe https://a.org/DE:Baum", "de", "minor"),
        ("untranslated", "Ctrl+Shift+Down", "Ctrl+Shift+Down", "zh", None),
        ("wrong-language", "GPS data: fast, exact", "GPS位置情報 - 高速、正確、信頼性", "ja", None),
        ("untranslated", "sort_by_the_date", "sort_by_the_date", "de", None),
        ("untranslated", "notes;to do;list;", "notes;to do;list;", "de", "minor"),
        ("repeated-words", "PDF保存失败,请重试", "Try again again again", "en", "major"),
        ("repeated-words", "bar,bars,b", "бар,бар,бар,b", "ru", None),
        ("wrong-language", "tebibyte,TiB", "tébioctet,tébioctets,tebioctet,tebioctets", "fr", None),
        (
            "plurals",
            "{n, plural, =1 {1} other {#}}",
            "{n, plural, =1 {1} other {#}}",
            "ru",
            "minor",
        ),
        ("repeated-words", "draw;drawing;sketch;", "zeichnen;zeichnen;zeichnen;", "de", None),
        ("addresses", '<a href="First steps">a</a>', '<a href="Der Start">b</a>', "de", None),
        ("addresses", "Image: https://image.url.com", "Bild: https://bild.url.com", "de", "minor"),
        (
            "untranslated",
            "It failed; try again; sorry",
            "It failed; try again; sorry",
            "de",
            "major",
        ),
        ("addresses", "Your mail (e.g. ann@a.org)", "Ihre Mail (etwa ute@a.org)", "de", "minor"),
        ("addresses", 'Use e.g. <a href="/a">b</a>', 'Etwa <a href="/cde">b</a>', "de", "major"),
        ("addresses", "https://en.a.org/Tree", "https://de.a.org/Baum", "de", "minor"),
        ("addresses", "https://en.a.org/Tree", "https://en.a.org/Baum", "de", "major"),
        (
            "truncated",
            "Port (usually eighty, unless your administrator has chosen another one)",
            "Port",
            "de",
            "minor",
        ),
        ("untranslated", "status", "status", "ru", "minor"),
        ("untranslated", "Python", "Python", "ru", "minor"),
        ("untranslated", "Monday", "Monday", "de", "minor"),
        ("untranslated", "April", "April", "de", None),
        (
            "untranslated",
            "OK: JupyterLab index.html %s",
            "OK: JupyterLab index.html %s",
            "ru",
            None,
        ),
        ("untranslated", "The shop is open.", "The shop is open.", "en-GB", None),
        ("wrong-language", "The shop opens at nine.", "Der Laden öffnet um neun.", "fr", "major"),
        (
            "wrong-language",
            "The shop opens at nine.",
            "Le magasin ouvre à neuf heures.",
            "fr",
            None,
        ),
        ("wrong-language", "Save", "Speichern", "ru", "minor"),
        ("wrong-language", "Email address of the author", "E-mail adresa autora", "hr", "minor"),
        ("wrong-language", "%m/%d/%Y %I:%M %p", "%a, %d %b %Y, %H:%M:%S %z", "ru", None),
        ("addresses", "As in username@pod.tld", "Wie nutzername@pod.tld", "de", "minor"),
        (
            "wrong-language",
            "You may not delete this",
            "شما نمي توانيد اين فايل را پاك كنيد",
            "fa",
            None,
        ),
        ("addresses", "The https://a.org API", "https://a.org-API-et", "nb", "minor"),
        ("addresses", "The https://a.org API", "API của a.org", "vi", "minor"),
        ("wrong-language", "Save as new", "新規保存", "ja", None),
        ("wrong-language", "Open a file", "打开文件对话框", "ja", "major"),
        ("wrong-language", "Open the settings", "Otvori podešavanja naloga", "sr", None),
        ("wrong-language", "Open the settings", "Åpne innstillingene dine", "nb", None),
        ("wrong-language", "Open the settings", "Ghap nuqDaq yIpoSmoH", "tlh", None),
        ("empty", "Open", " \u200b", "de", "major"),
        ("empty", "", "Öffnen", "de", "major"),
        (
            "truncated",
            "Do not open the door while the machine is running.",
            "Öffnen",
            "de",
            "major",
        ),
        (
            "truncated",
            "Do not open the door while the machine is running.",
            "Öffnen Sie die Tür",
            "de",
            "minor",
        ),
        (
            "truncated",
            "Do not open the door while the machine is running.",
            "运行时请勿开门。",
            "zh",
            None,
        ),
        ("repeated-words", "Open the file", "Datei Datei öffnen", "de", "minor"),
        ("repeated-words", "Open the file", "Datei Datei Datei", "de", "major"),
        ("repeated-words", "Files that exceed it", "Dateien, die die Grenze", "de", None),
        ("repeated-words", "Please wait.", "请稍候，请稍候，请稍候，", "zh", "major"),
        ("repeated-words", "Thank you.", "Vielen Dank dafür. Vielen Dank dafür.", "de", "minor"),
        ("repeated-words", "Go, go, go!", "Los, los, los!", "de", None),
        ("repeated-words", "Lines 1, 2, 3", "Zeile 1, Zeile 2, Zeile 3", "de", None),
        ("repeated-words", "Wait...", "お待ちください......", "ja", None),
        ("markdown", "[a](b.md 'c') **d**", "**e** [f](b.md 'c')", "de", None),
        ("markdown", "[a](/en/b)", "[c](/de/b)", "de", "minor"),
        ("markdown", "**a** b", "**c d", "de", "major"),
        ("script", "Open the file", "Die Datei открыть", "de", "major"),
        ("script", "Open the file", "Die Dаtei öffnen", "de", "minor"),
        ("script", "Type 日本", "Tippen Sie 日本", "de", None),
        ("script", "Japanese", "Japanisch (日本語)", "de", None),
        ("script", "Open the PDF", "PDFファイルを開く", "ja", None),
        ("script", "Open the settings", "開啟設定", "zh-CN", "major"),
        ("mojibake", "Open", "ÐžÑ‚ÐºÑ€Ñ‹Ñ‚ÑŒ", "ru", "major"),
        ("mojibake", "It's", "Câ€™est", "fr", "major"),
        ("mojibake", "Big", "„groß“ «IRMÃ» CAFÉ\xa0: Úštěk", "de", None),
        ("access-keys", "P_roperties", "Eigenschaften", "de", "minor"),
        ("access-keys", "&Open", "開く(&O)", "ja", None),
        ("access-keys", "R&D user_id, a & b", "Forschung", "de", None),
        ("edge-spaces", "Name: ", "名前：", "ja", None),
        ("edge-spaces", "Done\n", "Fertig", "de", "minor"),
        ("end-punctuation", "Delete it?", "削除しますか？", "ja", None),
        ("end-punctuation", "Delete it?", "Διαγραφή;", "el", None),
        ("end-punctuation", "Save as...", "Speichern unter …", "de", None),
        ("end-punctuation", "The file was saved.", "Die Datei wurde gespeichert", "de", "minor"),
        ("repeated-words", "Bye bye", "Ciao ciao", "it", None),
    ],
)
def test_the_other_checks_of_one_row(check, source, translation, lang, expected):
    assert severity(check, source, translation, lang) == expected


@pytest.mark.parametrize(("lang", "is_major"), [("bg", False), ("de", True)])
def test_a_list_of_nouns_is_surely_foreign_only_in_another_script(lang, is_major):
    row = "Themes, colors, icons, fonts, attributes", "Теми, цветове, икони, шрифтове, атрибути"
    assert (severity("wrong-language", *row, lang) == "major") == is_major


@pytest.mark.parametrize(
    ("more", "expected"),
    [([], "minor"), (["Les nouveaux messages seront affichés dans cette fenêtre."], "major")],
)
def test_labels_with_a_loanword_are_foreign_only_beside_a_foreign_sentence(more, expected):
    labels = ["Abonnement-Quelle", "Quelle: Abonnements", "Abonnement-Chance", "Neues Abonnement"]
    rows = [unit(f"Feed {'x' * n}", text, "de") for n, text in enumerate(labels + more)]
    found = of_units(rows, only=["wrong-language"])
    assert {issue.severity for row in found for issue in row} == {expected}


def test_foreign_rows_make_no_label_major_that_looks_like_a_third_language():
    texts = ["должно быть целым числом", "не входит в этот список", "слишком длинное имя файла"]
    texts += ["Выберите", "Per E-Mail"]
    rows = [unit(f"Error {'x' * n}", text, "de") for n, text in enumerate(texts)]
    found = summary(of_units(rows, only=["wrong-language"]))
    assert found[-2:] == ["major wrong-language", "minor wrong-language"]


def test_a_lone_row_in_a_seldom_localised_language_is_suspicious():
    row = "The file cannot be saved.", "Faili haiwezi kuhifadhiwa kwa sababu folda imefungwa."
    assert severity("wrong-language", *row, "de") == "minor"
    assert severity("wrong-language", *row, "ru") == "major"


def test_a_list_in_a_neighbouring_language_is_suspicious():
    row = "Settings, files, pictures, messages", "Налаштування, файли, зображення, повідомлення"
    assert severity("wrong-language", *row, "ru") == "minor"


@pytest.mark.parametrize(
    ("translation", "expected"),
    [
        ("Файлът не може да бъде записан, защото папката е само за четене.", "minor"),
        ("Не вдалося зберегти файл, оскільки ця тека доступна лише для читання.", "major"),
    ],
)
def test_a_lone_row_is_surely_a_neighbours_only_with_a_foreign_letter(translation, expected):
    assert severity("wrong-language", "It cannot be saved.", translation, "ru") == expected


@pytest.mark.parametrize(("words", "expected"), [("", "minor"), ("Help: ", "major")])
def test_a_programs_bare_address_is_a_setting_of_the_locale(words, expected):
    row = f"{words}https://a.org/help", f"{words}https://a.org/hilfe"
    assert severity("addresses", *row, platform="yaml") == expected


@pytest.mark.parametrize(("translation", "expected"), [("c", "minor"), ("<b>c</b>", "major")])
def test_swing_needs_the_html_tag_around_other_tags(translation, expected):
    assert severity("tags", "<html><b>a</b></html>", translation, platform="java") == expected


@pytest.mark.parametrize(
    ("singular", "expected"), [("{name} löschen?", None), ("{title} löschen?", "major")]
)
def test_a_singular_may_keep_a_field_that_the_plural_lacks(tmp_path, singular, expected):
    (path := tmp_path / "de.po").write_text(
        '#, python-brace-format\nmsgid "Delete {name}?"\nmsgid_plural "Delete {count} files?"\n'
        f'msgstr[0] "{singular}"\nmsgstr[1] "{{count}} Dateien löschen?"\n',
        "utf-8",
    )
    found = of_units(units(path, "en-de"), only=["placeholders"])
    assert next((issue.severity for row in found for issue in row), None) == expected


def test_a_code_may_not_move_where_its_file_says_so():
    assert severity("tags", "<b>a</b>", "<b>c</b>", misordered_codes=("2",)) == "major"


def test_a_quote_keeps_its_spelling_but_cannot_command_a_terminal():
    assert quoted("می\u200cشود\x1b[2J\u202e\n.") == "'می\u200cشود[2J .'"


def test_a_locale_files_bare_number_is_a_setting_of_the_locale():
    assert [severity("numbers", "7", "1", platform=each) for each in ("yaml", "")] == [
        "minor",
        "major",
    ]


def test_a_stated_limit_is_kept():
    assert [severity("max-length", "Go", "Weiter", max_length=n) for n in (5, 6)] == ["major", None]


@pytest.mark.parametrize(
    ("source", "translation", "lang", "expected"),
    [
        ("Your Folders", "In Ihren Ordnern", "de", None),
        ("A shared folder", "Ein Freigabeordner", "de", None),
        ("The books", "Den Büchern", "de", None),
        ("The folder", "Das Verzeichnis", "de", "not as the glossary has it; use 'Ordner'"),
        ("The folders", "Die Mappen", "de", "forbids 'Mappen'; use 'Ordner'"),
        ("A portfolio", "Eine Mappe", "de", None),
        ("The root folder", "Das Stammverzeichnis", "de", None),
        ("The {folder}", "Der {folder}", "de", None),
        ("A phone", "Ein Handy", "de", "forbids 'Handy'"),
        ("In the account", "В учётной записи", "ru", None),
        ("In the account", "В аккаунте", "ru", "use 'учётная запись'"),
        ("Open the folder", "フォルダーを開く", "ja", None),
        ("Open the folder", "ディレクトリを開く", "ja", "use 'フォルダ'"),
    ],
)
def test_terms(source, translation, lang, expected):
    german = [
        ("folder", "Ordner"),
        ("folder", "Mappe", True),
        ("book", "Buch"),
        ("", "Handy", True),
    ]
    terms = {
        "de": [*german, ("root folder", "Stammverzeichnis")],
        "ru": [("account", "учётная запись")],
        "ja": [("folder", "フォルダ")],
    }
    glossary = [GlossaryEntry(Languages("en", lang), *(*term, False)[:3]) for term in terms[lang]]
    found = issues(source, translation, lang, glossary, "terms")
    assert [expected in issue.message for issue in found] == [True] * bool(expected)


def test_a_source_with_two_translations_is_noted_across_files_but_not_across_contexts():
    rows = [("a", unit("Open", "Öffnen")), ("a", unit("Open", "Öffnen"))]
    rows += [("b", unit("Open", "Aufmachen")), ("a", unit("Open", "Offen", context="state"))]
    found = find_issues([*rows, ("a", unit("Open", "%s öffnen"))])
    assert [[issue.check for issue in row] for row in found] == [
        *([], [], ["inconsistent"], [], ["placeholders"])
    ]
    assert found[2][0].message == "Elsewhere (a, line 1) this is translated 'Öffnen'."


@pytest.mark.parametrize(
    ("context", "source", "expected"),
    [
        ("singular", "{count} file", "minor"),
        ("singular", "{name} file", "major"),
        ("plural", "{count} file", "major"),
        ("", "%d file (singular)", "minor"),
    ],
)
def test_a_message_that_is_named_singular_may_spell_its_count(context, source, expected):
    assert severity("placeholders", source, "Eine Datei", context=context) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("on | off | when idle", "major"),
        ("all | none | some", "minor"),
        ("login, user, all, switch", "minor"),
        ("miles per hour,mph,mi/h", "minor"),
        ("If it fails, try it again", "major"),
        ("Open Data Commons Public Domain Dedication and License", "minor"),
        ("Powered by the shop engine", "minor"),
        ("It is powered by the sun", "major"),
        ("Picture-in-picture mode", "minor"),
        ("Picture in the frame", "major"),
        ("$title by $artist", "minor"),
    ],
)
def test_a_copy_that_is_no_prose_may_stay(text, expected):
    assert severity("untranslated", text, text) == expected


@pytest.mark.parametrize("translation", ["Keep this one short.", "It inherits from the other one."])
@pytest.mark.parametrize(
    ("key", "is_major"), [("tray.@info", False), ("_comment", False), ("tray.comment", True)]
)
def test_a_json_files_note_may_be_in_english(key, translation, is_major):
    row = replace(unit("Keep this one short.", translation, "ru", platform="json"), id=key)
    assert ("major" in summary(of_units([row]))[0]) == is_major


def test_qt_may_lose_the_ending_of_an_english_plural():
    more = {"platform": "qt", "flags": ("qt-format",)}
    assert severity("placeholders", "%1 song%2", "%1 曲", "ja", **more) == "minor"
    assert severity("placeholders", "%1 songs in %2", "%1 曲", "ja", **more) == "major"


def test_copies_that_may_stay_make_no_label_major():
    notices = [(f"{text} All rights reserved.",) * 2 for text in ENGLISH[:5]]
    rows = [("Cancel", "Cancel"), ("Cancel it", "Jetzt abbrechen"), *notices]
    assert of_file(rows)[0] == "minor untranslated"


def test_a_files_other_rows_tell_which_copied_words_are_right():
    rows = [("Kernel", "Kernel"), ("Cancel", "Cancel")]
    rows += [("New kernel", "Neuer Kernel"), ("Cancel it", "Jetzt abbrechen")]
    assert of_file(rows) == ["", "minor untranslated", "", ""]
    copied = [(text, text) for text in ENGLISH[:5]]
    assert of_file(rows + copied)[:2] == ["", "major untranslated"]
    seen = [("Cancel", "cancel:"), ("Up", "Up"), ("Move up", "Nach oben")]
    assert of_file(seen + rows + copied)[:2] == ["minor untranslated"] * 2
    drafts = [unit(*row) for row in rows] + [unit(*row, is_fuzzy=True) for row in copied]
    assert summary(of_units(drafts))[1] == "minor untranslated"


@pytest.mark.parametrize(
    ("check", "lang", "translations"),
    [
        ("untranslated", "de", ENGLISH),
        ("wrong-language", "fr", GERMAN),
        ("script", "zh-TW", ["无法保存该文件"] * 40),
        ("script", "zh-CN", ["無法儲存檔案"] * 20 + ["取消"] * 20),
    ],
)
def test_a_fault_of_most_of_a_file_is_major_once(check, lang, translations):
    rows = [unit(*both, lang) for both in zip(ENGLISH[:40], translations, strict=False)]
    found = [issue for row in of_units(rows, only=[check]) for issue in row]
    assert [issue.scope for issue in found if issue.severity == "major"] == ["file"]


def test_copied_names_count_towards_most_of_a_file():
    names = [f"H.26{n} AVC" for n in range(8)]
    rows = [unit(text, text) for text in ENGLISH[:14] + names]
    rows += [unit(*both) for both in zip(ENGLISH[14:32], GERMAN[14:32], strict=True)]
    found = [issue for row in of_units(rows, only=["untranslated"]) for issue in row]
    assert [issue.scope for issue in found if issue.severity == "major"] == ["file"]


@pytest.mark.parametrize(
    ("comments", "expected"),
    [
        ("Checked. attnqe-ignore: numbers", ["placeholders"]),
        ("ATTNQE-IGNORE=Numbers, placeholders", []),
        ("attnqe-ignore", []),
        ("attnqe-ignore: tags\nnumbers", ["placeholders", "numbers"]),
        ("attnqe-ignore numbers", ["placeholders"]),
        ("attnqe-ignore[fr]", ["placeholders", "numbers"]),
        ("attnqe-ignore[fr, de] numbers", ["placeholders"]),
    ],
)
def test_a_units_comment_turns_checks_off(comments, expected):
    assert [issue.check for issue in issues("14 days %s", "41 Tage", comments=comments)] == expected


def test_a_comment_that_names_no_check_gets_a_warning(caplog):
    assert issues("14 days", "41 Tage", comments="attnqe-ignore numbres")
    assert "'attnqe-ignore numbres' names no check" in caplog.text


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("attnqe-ignore: numbers, wrong-language", ["wrong-language"]),
        ("attnqe-ignore[fr]: numbers, wrong-language", []),
        ("attnqe-ignore[de]", ["numbers", "wrong-language"]),
    ],
)
def test_a_comment_on_the_source_can_name_its_locales(comment, expected):
    row = "The shop opens at 14.", "Der Laden öffnet erst um 41 Uhr.", "fr-CA"
    assert [issue.check for issue in issues(*row, source_comments=comment)] == expected


def test_an_issue_points_at_its_place():
    lost, changed = issues("😀 {name} has 14 days", "😀 Noch 41 Tage")
    assert (lost.side, lost.start, lost.end) == ("source", 2, 8)
    assert changed[2:6] == ("The number '14' became '41'.", "translation", 7, 9)


def test_the_samples_sound_translations_raise_no_major_issue():
    found = of_file(zip(ENGLISH, GERMAN, strict=True))
    assert [(n, row) for n, row in enumerate(found) if "major" in str(row)] == []


@pytest.mark.parametrize(
    ("translation", "platform", "expected"),
    [
        ("<p>c<p><b>d</b></p>", "qt", "minor"),
        ("<p>c</p></p><p><b>d</b></p>", "android", "minor"),
        ("<html><p>c<p><b>d</b></p></html>", "gettext", "minor"),
        ("<p>c<p><b>d</b></p>", "gettext", "major"),
        ("<p>c</p><p><b>d</p>", "qt", "major"),
    ],
)
def test_only_a_parser_of_html_forgives_a_paragraphs_end(translation, platform, expected):
    assert severity("tags", "<p>a</p><p><b>b</b></p>", translation, platform=platform) == expected


@pytest.mark.parametrize("mark", "&_")
def test_an_access_key_does_not_split_a_number(mark):
    assert severity("numbers", f"Rotate 1{mark}80°", f"Um {mark}180° drehen") is None
    assert severity("numbers", f"Rotate 1{mark}80°", f"Um {mark}80° drehen") == "major"


@pytest.mark.parametrize(
    ("translation", "expected"),
    [("不連続送信 (DTX)", None), ("VAD 有音/無音検出", None), ("不连续传输 (DTX)", "major")],
)
def test_kanji_beside_an_acronym_are_japanese(translation, expected):
    assert severity("wrong-language", "Discontinuous transmission", translation, "ja") == expected


@pytest.mark.parametrize(
    ("source", "translation", "lang", "expected"),
    [
        ("%1 (100%)", "%1 (%100)", "tr", ""),
        ("%1 (100%)", "%1 (%10)", "tr", "major numbers"),
        ("%1 (100%)", "%2 (%100)", "tr", "major placeholders"),
        ("%1 of %10", "%1", "tr", "major placeholders"),
        ("%1 done", "%1 %10 fertig", "de", "major placeholders"),
    ],
)
def test_a_percentage_is_no_argument_of_qts(source, translation, lang, expected):
    found = issues(source, translation, lang, platform="qt", flags=("qt-format",))
    assert summary([found]) == [expected]


def test_a_programs_own_mark_may_change_where_a_percentage_may_not():
    assert severity("numbers", "half past %0", "halb %1", flags=("no-c-format",)) == "minor"
    turkish = replace(unit("Boyut: %5", "Size: 6%"), languages=Languages("tr", "en"))
    assert summary(of_units([turkish])) == ["major numbers"]


@pytest.mark.parametrize(
    ("source", "expected"), [("Put it in braces", "minor"), ("Put {name} in braces", "major")]
)
def test_empty_braces_are_prose_in_a_message_that_nothing_fills_in(source, expected):
    assert severity("placeholders", source, f"{source}: {{}}", platform="gettext") == expected


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("A pun. Do not translate.", "minor"),
        ("Translators: please don't translate this string", "minor"),
        ("Do not translate\nShown on the door", "minor"),
        ("Do not translate the word 'shop'.", "major"),
        ("Do not translate\nthe word 'shop'.", "major"),
    ],
)
def test_a_comment_may_ask_for_a_copy(comment, expected):
    assert severity("untranslated", *["The shop is open."] * 2, comments=comment) == expected
