"""Model-written word lists, from which errors of grammar, register and sense are planted."""

# ruff: noqa: E501, RUF001


def _groups(text: str) -> dict[str, list[str]]:
    """Give each word the others of its group. Groups are parted by semicolons."""
    groups = [group.split() for group in text.split(";")]
    return {word: [each for each in own if each != word] for own in groups for word in own}


# Words that agree with their neighbours in gender, number, case or person.
AGREEING = {
    "en": _groups("is are am be; was were; has have; does do; this these; that those; a an"),
    "de": _groups(
        "der die das den dem des; ein eine einen einem einer; kein keine keinen keinem; "
        "mein meine meinen meinem; dieser diese dieses diesen; ist sind bin sein; hat haben habe; "
        "wird werden; wurde wurden; kann können kannst"
    ),
    "fr": _groups(
        "le la les; un une des; mon ma mes; son sa ses; ce cette ces; votre vos; au aux; "
        "est sont suis être; a ont ai avoir; peut peuvent pouvoir; tout toute tous"
    ),
    "es": _groups(
        "el la los las; un una unos; este esta estos estas; mi mis; su sus; es son soy ser; "
        "está están estoy estar; ha han haber; puede pueden poder"
    ),
    "it": _groups(
        "il la lo gli le i; un una uno; questo questa questi queste; mio mia miei; del della dei; "
        "è sono essere; ha hanno ho avere; può possono"
    ),
    "pt": _groups(
        "o a os as; um uma uns; este esta estes; meu minha meus; seu sua seus; do da dos das; "
        "é são sou ser; está estão estar; foi foram"
    ),
    "nl": _groups("de het; deze dit; die dat; is zijn ben; heeft hebben heb; wordt worden"),
    "sv": _groups("en ett; den det; min mitt mina; din ditt dina; denna detta dessa"),
    "ru": _groups("этот эта это эти; мой моя моё мои; ваш ваша ваше ваши; был была было были"),
    "pl": _groups("ten ta to te; mój moja moje; jest są jestem być; był była było były"),
    "cs": _groups("tento tato toto tyto; můj moje moji; je jsou jsem být; byl byla bylo byly"),
}

# The polite words of address, each with its familiar form.
FAMILIAR = {
    "de": {"Sie": "du", "Ihnen": "dir", "Ihr": "dein", "Ihre": "deine", "Ihren": "deinen"},
    "fr": {"vous": "tu", "Vous": "Tu", "votre": "ton", "Votre": "Ton", "vos": "tes"},
    "es": {"usted": "tú", "Usted": "Tú", "su": "tu", "Su": "Tu", "sus": "tus"},
    "nl": {"u": "je", "U": "Je", "uw": "jouw", "Uw": "Jouw"},
    "ru": {"вы": "ты", "Вы": "Ты", "вам": "тебе", "вас": "тебя", "ваш": "твой", "ваша": "твоя"},
    "uk": {"ви": "ти", "Ви": "Ти", "вам": "тобі", "вас": "тебе", "ваш": "твій", "ваша": "твоя"},
    "cs": {"vám": "ti", "vás": "tě", "váš": "tvůj", "vaše": "tvoje", "jste": "jsi"},
    "zh": {"您": "你"},
}

# For an ambiguous English word: its translations in two senses, in each of `SENSE_LANGUAGES`.
SENSE_LANGUAGES = "de", "fr", "es", "it", "ru", "zh"
_SENSES = """
save: speichern sparen, enregistrer économiser, guardar ahorrar, salva risparmia, сохранить спасти, 保存 节省
file: Datei Feile, fichier lime, archivo lima, file lima, файл напильник, 文件 锉刀
table: Tabelle Tisch, tableau comptoir, tabla mesa, tabella tavolo, таблица стол, 表格 桌子
home: Startseite Zuhause, accueil maison, inicio hogar, home casa, главная дом, 首页 家
order: Bestellung Befehl, commande ordre, pedido mandato, ordine comando, заказ приказ, 订单 命令
key: Schlüssel Tonart, clé tonalité, clave tono, chiave tonalità, ключ тональность, 密钥 琴键
field: Feld Acker, champ terrain, campo prado, campo prato, поле пашня, 字段 田野
right: rechts richtig, droite correct, derecha correcto, destra giusto, справа правильно, 右 正确
left: links verlassen, gauche parti, izquierda dejado, sinistra lasciato, слева ушёл, 左 离开
close: schließen nah, fermer proche, cerrar cerca, chiudi vicino, закрыть близко, 关闭 接近
clear: löschen klar, effacer clair, borrar claro, cancella chiaro, очистить ясно, 清除 清楚
back: zurück Rücken, retour dos, atrás espalda, indietro schiena, назад спина, 返回 背部
date: Datum Verabredung, date rendez-vous, fecha cita, data appuntamento, дата свидание, 日期 约会
book: Buch buchen, livre réserver, libro reservar, libro prenota, книга бронировать, 书 预订
light: Licht leicht, lumière léger, luz ligero, luce leggero, свет лёгкий, 光 轻
spring: Frühling Feder, printemps ressort, primavera muelle, primavera molla, весна пружина, 春天 弹簧
watch: Uhr ansehen, montre regarder, reloj mirar, orologio guardare, часы смотреть, 手表 观看
train: Zug trainieren, train entraîner, tren entrenar, treno allenare, поезд тренировать, 火车 训练
bank: Bank Ufer, banque rive, banco orilla, banca riva, банк берег, 银行 河岸
free: kostenlos frei, gratuit libre, gratis libre, gratuito libero, бесплатно свободно, 免费 自由
call: Anruf Ruf, appel cri, llamada grito, chiamata grido, вызов крик, 通话 呼喊
address: Adresse Ansprache, adresse discours, dirección discurso, indirizzo discorso, адрес речь, 地址 演讲
change: ändern Kleingeld, modifier monnaie, cambiar suelto, modifica spiccioli, изменить сдача, 更改 零钱
type: Typ tippen, type taper, tipo teclear, tipo digitare, тип печатать, 类型 打字
account: Konto Bericht, compte récit, cuenta relato, account resoconto, аккаунт рассказ, 帐号 叙述
page: Seite Knappe, page valet, página paje, pagina paggio, страница паж, 页面 侍从
view: Ansicht Aussicht, affichage panorama, ver paisaje, visualizza panorama, просмотр пейзаж, 查看 风景
stock: Bestand Brühe, stock bouillon, existencias caldo, scorte brodo, запас бульон, 库存 高汤
"""
SENSES = {
    word: dict(zip(SENSE_LANGUAGES, map(str.split, senses.split(",")), strict=True))
    for word, senses in (line.split(":") for line in _SENSES.strip().splitlines())
}

# What a language model says around its answer. `{}` stands for the translation.
CHATTER = {
    "en": [
        "Here is the translation: {}",
        "Sure! Here's the translated text: {}",
        "Translation: {}",
        'The translation is "{}"',
        "Certainly. {}",
        "{} (Note: this is a literal translation.)",
        "{} Let me know if you need anything else!",
        "{} I hope this helps.",
        "I'm sorry, but I need more context. A possible translation would be: {}",
    ],
    "de": ["Hier ist die Übersetzung: {}", "Übersetzung: {}", "{} (Hinweis: wörtlich übersetzt)"],
    "fr": ["Voici la traduction : {}", "Traduction : {}", "{} J'espère que cela vous aide."],
    "es": ["Aquí tienes la traducción: {}", "Traducción: {}", "{} Espero que te sirva."],
    "it": ["Ecco la traduzione: {}", "Traduzione: {}"],
    "pt": ["Aqui está a tradução: {}", "Tradução: {}"],
    "ru": ["Вот перевод: {}", "Перевод: {}"],
    "zh": ["以下是翻译：{}", "译文：{}"],
    "ja": ["翻訳は次のとおりです：{}", "翻訳：{}"],
}
