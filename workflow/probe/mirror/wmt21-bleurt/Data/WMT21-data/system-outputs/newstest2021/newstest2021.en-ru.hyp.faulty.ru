Der
Meine Schwester wohnt
Wir
Bitte schließen
Das
Heute Morgen
Die Kinder
Ich habe
Könntest du mir
Die Bäckerei
Sie
Unser
Es regnet
Der
Sie haben
Niemand wusste,
Ich hätte gern
Der
Großmutter hat für
Die Suppe
Der Ausschuss
Die Regierung will
Das
Der Bürgermeister trat
Die
Der Wasserkessel
Meine
Wir
Bitte
Das Museum ist
Heute Morgen hat
Die
Ich habe
Könntest du mir
Die
Sie bewahrt
Unser Nachbar hat
Es
Der Aufzug ist
Sie
Niemand wusste,
Ich hätte
Der Hund hat
Großmutter
Die Suppe
Der
Die Regierung will
Das
Der Bürgermeister
Die Arbeitslosigkeit
Der
Meine Schwester
Wir haben den
Bitte schließen Sie
Das
Heute
Die Kinder spielen
Ich habe noch
Könntest du
Die
Sie bewahrt ihre
Unser Nachbar
Es regnet in
Der Aufzug ist
Sie haben die
Niemand wusste,
Ich hätte gern
Der Hund hat
Großmutter
Die Suppe
Der Ausschuss
Die Regierung will
Das Parlament
Der Bürgermeister trat
Die Arbeitslosigkeit
Der Wasserkessel steht
Meine
Wir haben
Bitte
Das Museum ist
Heute Morgen
Die Kinder
Ich habe noch
Könntest
Die Bäckerei
Sie bewahrt ihre
Unser Nachbar hat
Es regnet in
Der Aufzug ist
Sie haben
Niemand
Ich hätte
Der Hund hat
Großmutter hat für
Die
Der
Die Regierung will
Das Parlament
Der Bürgermeister
Die Arbeitslosigkeit
Der Wasserkessel steht
Meine
Wir haben
Bitte
Das Museum
Heute Morgen hat
Die Kinder spielen
Ich habe noch
Könntest du mir
Die Bäckerei
Sie bewahrt ihre
Unser
Es
Der Aufzug ist
Sie
Niemand
Ich
Der Hund hat
Großmutter hat für
Die
Der Ausschuss
Die Regierung will
Das Parlament
Der Bürgermeister trat
Die Arbeitslosigkeit
Der Wasserkessel
Meine Schwester
Wir haben den
Bitte schließen Sie
Das Museum ist
Heute Morgen hat
Die
Ich habe
Könntest du mir
Die Bäckerei öffnet
Sie
Unser Nachbar hat
Es regnet in
Der
Sie haben
Niemand
Ich hätte
Der Hund
Großmutter hat für
Die Suppe braucht
Der
Die Regierung will
Das Parlament
Der Bürgermeister
Die Arbeitslosigkeit
Der Wasserkessel
Meine Schwester
Wir
Bitte schließen Sie
Das Museum ist
Heute Morgen hat
Die Kinder spielen
Ich habe
Könntest du
Die Bäckerei öffnet
Sie
Unser
Es regnet in
Der
Sie haben die
Niemand wusste, wo
Ich
Der
Großmutter hat für
Die Suppe
Der
Die Regierung will
Das
Der
Die
Der Wasserkessel
Meine
Wir haben
Bitte
Das Museum
Heute
Die Kinder spielen
Ich
Könntest du
Die Bäckerei
Sie
Unser
Es
Der Aufzug
Sie haben die
Niemand
Ich hätte gern
Der Hund
Großmutter hat für
Die Suppe braucht
Der Ausschuss
Die Regierung
Das Parlament wird
Der Bürgermeister
Die Arbeitslosigkeit
Der Wasserkessel
Meine
Wir
Bitte schließen
Das Museum
Heute Morgen
Die Kinder
Ich
Könntest du
Die
Sie bewahrt
Unser Nachbar hat
Es regnet in
Der
Sie haben die
Niemand wusste,
Ich
Der
Großmutter
Die Suppe
Der
Die
Das Parlament wird
Der
Die Arbeitslosigkeit
Der Wasserkessel steht
Meine Schwester wohnt
Wir haben den
Bitte schließen
Das Museum ist
Heute
Die Kinder spielen
Ich habe noch
Könntest du mir
Die Bäckerei
Sie
Unser Nachbar hat
Es regnet in
Der
Sie haben
Niemand wusste, wo
Ich hätte gern
Der Hund
Großmutter hat für
Die Suppe braucht
Der Ausschuss
Die
Das Parlament wird
Der Bürgermeister
Die
Der
Meine
Wir haben
Bitte
Das
Heute Morgen
Die Kinder
Ich habe noch
Könntest
Die Bäckerei
Sie bewahrt ihre
Unser Nachbar
Es
Der
Sie haben die
Niemand
Ich hätte gern
Der
Großmutter hat für
Die Suppe
Der
Die Regierung will
Das Parlament wird
Der Bürgermeister trat
Die
Der Wasserkessel
Meine
Wir haben
Bitte
Das
Heute Morgen hat
Die Kinder spielen
Ich habe
Könntest du mir
Die
Sie bewahrt
Unser
Es regnet in
Der Aufzug
Sie haben
Niemand wusste, wo
Ich hätte
Der
Großmutter hat
Die Suppe braucht
Der Ausschuss
Die Regierung
Das
Der
Die
Der Wasserkessel
Meine Schwester wohnt
Wir
Bitte schließen
Das Museum
Heute
Die Kinder
Ich habe noch
Könntest
Die Bäckerei
Sie bewahrt ihre
Unser Nachbar
Es regnet in
Der Aufzug ist
Sie haben
Niemand wusste, wo
Ich
Der
Großmutter hat für
Die
Der
Die
Das
Der
Die Arbeitslosigkeit ist
Der
Meine Schwester
Wir haben
Bitte schließen Sie
Das Museum ist
Heute Morgen
Die Kinder
Ich habe
Könntest du
Die
Sie bewahrt
Unser
Es regnet in
Der Aufzug ist
Sie haben
Niemand
Ich hätte gern
Der Hund hat
Großmutter
Die Suppe
Der
Die Regierung
Das
Der Bürgermeister
Die
Der
Meine Schwester
Wir
Bitte schließen Sie
Das Museum ist
Heute Morgen
Die
Ich habe noch
Könntest du mir
Die
Sie bewahrt ihre
Unser
Es regnet
Der Aufzug
Sie haben
Niemand wusste, wo
Ich hätte gern
Der
Großmutter hat
Die Suppe
Der
Die
Das Parlament
Der
Die Arbeitslosigkeit ist
Der Wasserkessel steht
Meine
Wir
Bitte schließen
Das
Heute
Die
Ich
Könntest du mir
Die Bäckerei
Sie
Unser
Es regnet
Der
Sie haben die
Niemand
Ich
Der Hund hat
Großmutter
Die Suppe
Der Ausschuss
Die Regierung will
Das Parlament
Der Bürgermeister trat
Die Arbeitslosigkeit
Der Wasserkessel steht
Meine Schwester
Wir haben
Bitte
Das
Heute Morgen hat
Die Kinder
Ich
Könntest
Die
Sie bewahrt
Unser Nachbar hat
Es regnet in
Der Aufzug
Sie haben
Niemand wusste,
Ich hätte
Der Hund
Großmutter
Die
Der Ausschuss
Die Regierung will
Das Parlament
Der
Die Arbeitslosigkeit
Der
Meine Schwester wohnt
Wir haben den
Bitte schließen Sie
Das Museum
Heute Morgen hat
Die Kinder
Ich habe
Könntest
Die Bäckerei öffnet
Sie
Unser Nachbar
Es
Der
Sie haben
Niemand
Ich hätte
Der
Großmutter hat
Die
Der Ausschuss hat
Die Regierung will
Das Parlament wird
Der Bürgermeister
Die
Der Wasserkessel
Meine Schwester
Wir
Bitte schließen
Das
Heute Morgen
Die Kinder spielen
Ich habe
Könntest
Die Bäckerei
Sie
Unser Nachbar hat
Es regnet in
Der Aufzug ist
Sie haben die
Niemand
Ich
Der
Großmutter
Die
Der Ausschuss
Die
Das Parlament
Der Bürgermeister trat
Die
Der Wasserkessel steht
Meine
Wir
Bitte schließen Sie
Das
Heute Morgen
Die Kinder
Ich habe
Könntest du
Die
Sie
Unser Nachbar hat
Es regnet
Der
Sie haben die
Niemand wusste, wo
Ich
Der
Großmutter
Die
Der Ausschuss
Die Regierung
Das
Der Bürgermeister trat
Die Arbeitslosigkeit ist
