/**
 * The words of pupils' codes. Printed cards depend on each word and its place, so never change them.
 * None begins another, so a code without separators reads in only one way. Common given names, and
 * words that are an insult or a double meaning in some country, are left out.
 */
export const CODE_WORDS: readonly string[] = `
  abeja abeto acebo acero actor adobe agave agua aguja aire ajo ala alce aldea aleta alga aloe
  amigo ancla andar apio arce arco arena aro arpa arroz arte asa aspa astro atlas atole atril audio
  aula autor avena azada azul baile balde balsa banco banda banjo barca barco base bata baya bazar
  beis berro bici bingo bloc blog blusa boa boina boli bolso bono borde bota bote brasa brisa broca
  brote bruma buque bus buzo cable cabo cacao caja cala caldo calle calor campo canal canoa canto
  caoba capa caqui carga carpa carro carta casa casco cauce cazo cebra cedro ceiba ceja cena cera
  cerco cero cerro cesta cesto cetro chal chef chip cielo cien cifra cima cinco cine cinta cinto
  circo cisne clave clavo clima clip club cobre coche coco codo cofre color coma copa copo coral
  coro corzo coser costa crear crema crepe crin cromo cruce cubo cueva cuna curva dado danza dardo
  dato dedal delta diez dingo disco doble doce dodo dos drama dron dulce duna eco eje elfo elote
  enero erizo euro farol fauna fecha felpa feria fibra ficha ficus fideo fila finca flan flash
  fleco flota foco folio fonda forja foro foto frac frase freno fresa fruta fuego funda gafas gaita
  gajo gamo ganar garza gato gel gema genio gesto girar globo gnomo golfo gong gorra gorro gota
  grada gramo grano gris gruta guiso haba hada haya hebra heno hielo hilo hogar hoja hongo hora
  horno hotel humo ibis icono isla jade jalea jarra jarro jazz jeep joya juego juez jugar jugo
  junco junio kart kayak kilo kiwi koala lado lago lana lata lavar lazo leer lente letra liana
  libro lija lila lima lince lino lira lirio lista litro llama llano llave lobo logo loma lona lote
  loto loza lunes lupa magia mago malla malva mango manta manto mapa marca marea marzo masa mazo
  medir menta mero mesa metal metro miel miga mijo mimo mirar mirlo mitad mito molde monte motor
  mundo mural muro museo musgo nadar naipe nata nave nido nieve noche nogal nopal noria norte nota
  nube nudo nueve nuez oasis oblea oboe obra ocaso ocho ocre oeste okapi ola oliva olivo olla olmo
  once onda oro oruga oso ostra oveja ovni pala palco palma pampa panal panda panel papel pared
  parra paseo pasta pasto patio pedal peine peral perla pesa peso pesto pez piano pieza pila pino
  pinza piso pista pizza placa plano plata plato playa plaza podio poema poeta polca polen polo
  poni poste potro prado proa pulpa pulpo puma punto puzle quena queso radar radio rama ramo rampa
  rasgo raso rayo recta red regar regla reino reja reloj remar remos reno resta reto rifa rima risa
  risco ritmo rizo roble robot roca rock rodar rodeo rojo rombo ronda rosal rueda rugby rumba ruta
  sabio saga sala salsa salto samba sauce savia seda seis sello selva senda serie seta seto siete
  siglo signo silla silo sitio socio soja sonda sopa sorgo suela suelo suma surf sushi tabla taco
  talla tallo tanda tango tapa tapir tapiz tarde tarro tarta taxi taza techo tecla teja tejer tejo
  telar tema tenis termo texto tigre tilo tinta tinte tiza toldo tono topo tordo torno torre traje
  tramo trazo trece tren tres trigo trono truco tuba tul turno unir uva valla valle vals vapor vaso
  vela velo verde verso viaje viga villa visa visor volar voz vuelo web yak yate yema yeso yoga
  yogur yoyo zanja zinc zona zoo zueco zumo`
  .trim()
  .split(/\s+/);
