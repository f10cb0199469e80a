import { both, type Phrase } from '../../../text/phrase';
import type { Handicap, Region, Rival } from '../rules/expedition-state';
import { LIGHT_RANGE } from '../rules/heroes';
import {
  EMBER_STEPS,
  GLOVES_RANGE,
  GONG_RANGE,
  HAMMER_RANGE,
  HOURGLASS_TURNS,
  LASSO_RANGE,
  POLE_RANGE,
  SPYGLASS_RANGE,
  type Relic,
} from '../rules/perks';

// The expedition's story. No part of it is longer than three lines.

export const PROLOGUE = both(
  'Three days, and no sunrise in Tartaria. Someone has stolen the banner of dawn. Who will fetch it?',
  'Tres días sin amanecer en Tartaria. Alguien robó el estandarte del alba. ¿Quién irá a buscarlo?',
);
export const HOMECOMING = both(
  'You raise the banner together. The sun comes up, and your shadow falls in beside you.',
  'Alzan juntos el estandarte. Sale el sol, y tu sombra vuelve a caminar a tu lado.',
);
export const TURNING_BACK = both(
  'You turn for home. Far ahead, some footprints stop, and wait for you to try again.',
  'Vuelves a casa. Allá lejos, unas huellas se detienen a esperar que lo intentes otra vez.',
);

interface RegionText {
  readonly name: Phrase;
  readonly arrival: Phrase;
  readonly rule: Phrase;
}

export const REGION_TEXTS: Readonly<Record<Region['name'], RegionText>> = {
  steppe: {
    name: both('The Steppe', 'La Estepa'),
    arrival: both(
      'You light a lantern, and notice that you cast no shadow. Ahead lies the Steppe, where nobody passes without a race for flags.',
      'Enciendes un farol y ves que no tienes sombra. Delante se abre la Estepa, donde nadie pasa sin una carrera de banderas.',
    ),
    rule: both(
      'Tailwind: a hero with no flag walks a step further.',
      'Viento a favor: un héroe sin banderas avanza un paso más.',
    ),
  },
  glacier: {
    name: both('The Glacier', 'El Glaciar'),
    arrival: both(
      'Where the grass ends, the Glacier begins. A line of footprints crosses the snow. They are exactly your size.',
      'Donde acaba la hierba empieza el Glaciar. Unas huellas cruzan la nieve. Son justo de tu talla.',
    ),
    rule: both(
      'Ice: a walk may slide straight on, as far as the way is clear.',
      'Hielo: al final del recorrido puedes deslizarte en línea recta.',
    ),
  },
  palace: {
    name: both('The Palace', 'El Palacio'),
    arrival: both(
      'The footprints end at the Palace of Night. The door has been left open, just as you always leave it.',
      'Las huellas terminan en el Palacio de la Noche. Alguien dejó la puerta abierta, como haces siempre tú.',
    ),
    rule: both(
      `Darkness: you see ${LIGHT_RANGE} cells around you, and go only where you have seen. Rivals know the way.`,
      `Oscuridad: ves a ${LIGHT_RANGE} casillas y solo vas por lo que has visto. Los rivales se saben el camino.`,
    ),
  },
};

interface RivalText {
  readonly title: Phrase;
  readonly habit: Phrase;
  readonly before: Phrase;
  readonly beaten: Phrase;
  readonly winning: Phrase;
  /** For a rival whose habit is to let a turn go by. */
  readonly resting?: Phrase;
}

export const RIVAL_TEXTS: Readonly<Record<Rival, RivalText>> = {
  pim: {
    title: both('Pim the Shepherd', 'Pim el Pastor'),
    resting: both('Pim dozes.', 'Pim dormita.'),
    habit: both('Dozes through every third round.', 'Se duerme una de cada tres rondas.'),
    before: both(
      'Three nights in a row, and I have counted every sheep. Race me, but quietly.',
      'Tres noches seguidas, y ya conté todas las ovejas. Compitamos, pero sin ruido.',
    ),
    beaten: both(
      'Is it over? Wake me when it is morning.',
      '¿Ya terminó? Despiértame cuando amanezca.',
    ),
    winning: both('I dreamt that I won. Oh. I did.', 'Soñé que ganaba. Ah, pues gané.'),
  },
  orla: {
    title: both('Orla the Sentry', 'Orla la Centinela'),
    habit: both(
      'Her Yeti guards the centre flag, and freezes whoever comes near.',
      'Su Yeti vigila la bandera central y congela a quien se acerca.',
    ),
    before: both(
      'My orders are to guard this flag until dawn. It has been a long shift.',
      'Tengo orden de guardar esta bandera hasta el alba. Se me está haciendo largo el turno.',
    ),
    beaten: both(
      'Nobody told me that there were other flags.',
      'Nadie me dijo que había más banderas.',
    ),
    winning: both('Nothing to report.', 'Sin novedad en el puesto.'),
  },
  tolo: {
    title: both('Tolo the Magpie', 'Tolo la Urraca'),
    habit: both(
      'Goes for whichever flag is nearest to you.',
      'Va por la bandera que tengas más cerca.',
    ),
    before: both(
      'Which one do you want? That one? How odd. So do I.',
      '¿Cuál quieres tú? ¿Esa? Qué casualidad: yo también.',
    ),
    beaten: both(
      'Keep them. The thief had a finer one, all gold, and took it north.',
      'Quédatelas. El ladrón llevaba una mejor, toda de oro, rumbo al norte.',
    ),
    winning: both(
      'They were prettier when you wanted them.',
      'Eran más bonitas cuando las querías tú.',
    ),
  },
  berke: {
    title: both('Khan Berke', 'El kan Berke'),
    habit: both(
      'His Giant breaks a wall whenever it can, and you can use the gaps.',
      'Su Gigante rompe una pared siempre que puede, y tú puedes usar los huecos.',
    ),
    before: both(
      'You again? You slipped past me three nights ago. A khan does not go round things.',
      '¿Otra vez tú? Hace tres noches te me escapaste. Un kan no da rodeos.',
    ),
    beaten: both(
      'No, it was not you. It had your walk, but it was flatter.',
      'No, no eras tú. Andaba igual, pero era más plano.',
    ),
    winning: both(
      'Come back when I have had the walls mended.',
      'Vuelve cuando me hayan arreglado las paredes.',
    ),
  },
  sable: {
    title: both('Sable the Huntress', 'Marta la Cazadora'),
    habit: both(
      'Her Bandit chases whichever hero carries most, and forgets the flags.',
      'Su Bandida persigue al héroe que lleva más, y se olvida de las banderas.',
    ),
    before: both(
      'Go on, gather them. I like my flags collected in one place.',
      'Anda, recógelas. Me gusta encontrarlas todas juntas.',
    ),
    beaten: both(
      'Two quarries lost in one week, and with the same tracks.',
      'Dos presas perdidas en una semana, y con las mismas huellas.',
    ),
    winning: both('Thank you for carrying them so far.', 'Gracias por traérmelas hasta aquí.'),
  },
  nuka: {
    title: both('Nuka the Netmaker', 'Nuka la Redera'),
    habit: both(
      'Her Trapper lays a trap on your shortest way, so have another ready.',
      'Su Trampera pone una trampa en tu camino más corto: ten otro pensado.',
    ),
    before: both(
      'Walk wherever you like, dear. I have already been there.',
      'Ve por donde quieras, criatura. Yo ya pasé por ahí.',
    ),
    beaten: both(
      'The thief went through my nets without stirring a knot. You at least went round.',
      'El ladrón cruzó mis redes sin mover un nudo. Tú al menos diste la vuelta.',
    ),
    winning: both('Too small. I am throwing you back.', 'Muy poca cosa. Te devuelvo al agua.'),
  },
  twins: {
    title: both('Ish and Osh', 'Ish y Osh'),
    habit: both(
      'Their heroes move strictly in turn, however near a flag is.',
      'Sus héroes se mueven por riguroso turno, aunque tengan una bandera al lado.',
    ),
    before: both(
      'We share everything. It is my turn to say so. No, it is mine.',
      'Lo compartimos todo. Me toca decirlo a mí. No, a mí.',
    ),
    beaten: both(
      'That was his half of the defeat. Mine went rather well.',
      'Esa fue su mitad de la derrota. La mía salió bastante bien.',
    ),
    winning: both(
      'One of us won. We are still discussing which.',
      'Ganó uno de los dos. Seguimos discutiendo cuál.',
    ),
  },
  isolda: {
    title: both('Queen Isolda', 'La reina Isolda'),
    habit: both(
      'Her Yeti freezes the first hero in range, so offer her an idle one.',
      'Su Yeti congela al primer héroe que alcanza: ofrécele uno que te sobre.',
    ),
    before: both(
      'Three days, and not one drop of my kingdom has melted. Why would I want the sun back?',
      'Tres días sin que se derrita una gota de mi reino. ¿Para qué quiero yo el sol?',
    ),
    beaten: both(
      'Go, then. I admit that ice does not glitter in the dark.',
      'Pasa, pues. Reconozco que el hielo no brilla a oscuras.',
    ),
    winning: both('Stay a while. Everyone does.', 'Quédate un rato. Todos se quedan.'),
  },
  mirza: {
    title: both('Mirza the Envious', 'Mirza el Envidioso'),
    habit: both(
      'His Illusionist swaps with you at every chance, even for a worse place.',
      'Su Ilusionista se cambia por ti siempre que puede, aunque salga perdiendo.',
    ),
    before: both(
      'What a fine spot you have there. Far better than mine.',
      'Qué buen sitio tienes. Mucho mejor que el mío.',
    ),
    beaten: both(
      'Even your victory is nicer than mine would have been.',
      'Hasta tu victoria es mejor de lo que habría sido la mía.',
    ),
    winning: both(
      'And yet you lose so gracefully. I wish I did.',
      'Y encima pierdes con gracia. Ojalá yo supiera.',
    ),
  },
  odo: {
    title: both('Odo the Archivist', 'Odo el Archivero'),
    habit: both(
      'Takes the flags in order, from the top of the map down.',
      'Recoge las banderas en orden, de arriba abajo.',
    ),
    before: both(
      'One starts at the top, and works down. Anything else is weather.',
      'Se empieza por arriba y se sigue hacia abajo. Lo demás es barullo.',
    ),
    beaten: both(
      'Most irregular. The master is upstairs, filed under your name.',
      'Muy irregular. El señor está arriba, archivado con tu nombre.',
    ),
    winning: both('I shall file you under Attempts.', 'Te archivaré en Intentos.'),
  },
  vesper: {
    title: both('Vesper the Shy', 'Véspera la Tímida'),
    habit: both(
      'Keeps away from your heroes, and from any flag near them.',
      'Se aparta de tus héroes y de las banderas que tengan cerca.',
    ),
    before: both(
      'I am the evening star. I was only meant to be out for an hour. Please do not look.',
      'Soy el lucero de la tarde. Yo solo salía por una hora. No mires, por favor.',
    ),
    beaten: both(
      'Oh, good. If you bring the day back, I can go in.',
      'Menos mal. Si traes el día, podré meterme en casa.',
    ),
    winning: both('Sorry. Sorry. Did anyone see?', 'Perdón, perdón. ¿Me vio alguien?'),
  },
  shadow: {
    title: both('Your Shadow', 'Tu Sombra'),
    resting: both('Your Shadow waits for you.', 'Tu Sombra te espera.'),
    habit: both(
      'Has your own heroes. When two flags ahead, it stops to wait for you.',
      'Tiene tus mismos héroes. Si te saca dos banderas, se para a esperarte.',
    ),
    before: both(
      'All my life I have gone where you went. With no sun, I could go first for once.',
      'Toda la vida he ido adonde ibas tú. Sin sol, por una vez pude ir delante.',
    ),
    beaten: both(
      'You followed me all this way. Nobody ever has.',
      'Me seguiste hasta aquí. Nunca me había seguido nadie.',
    ),
    winning: both('Keep up. I always had to.', 'No te quedes atrás. Yo nunca pude.'),
  },
};

export const RELIC_TEXTS: Readonly<Record<Relic, Phrase>> = {
  boots: both('Every hero walks a step further.', 'Cada héroe avanza un paso más.'),
  hourglass: both(
    `Abilities recharge up to ${HOURGLASS_TURNS} turns sooner.`,
    `Los poderes se recargan hasta ${HOURGLASS_TURNS} turnos antes.`,
  ),
  spyglass: both(
    `Abilities reach ${SPYGLASS_RANGE} cells further, except the Giant's.`,
    `Los poderes llegan ${SPYGLASS_RANGE} casillas más lejos, salvo el del Gigante.`,
  ),
  bell: both(
    "Gaining a flag recharges that hero's ability at once.",
    'Ganar una bandera recarga al instante el poder de ese héroe.',
  ),
  snowshoes: both(
    'Heroes walk over traps, which still catch their rivals.',
    'Los héroes pasan sobre las trampas, que siguen atrapando al rival.',
  ),
  amulet: both(
    'No rival can freeze, rob or swap with these heroes.',
    'Ningún rival puede congelar, robar ni mover a estos héroes.',
  ),
  ember: both(
    `While behind on flags, heroes walk ${EMBER_STEPS} steps further.`,
    `Mientras van perdiendo, los héroes avanzan ${EMBER_STEPS} pasos más.`,
  ),
  skates: both(
    'A walk may slide straight on in every region, as it does on ice.',
    'Los héroes pueden deslizarse en línea recta en cualquier región, como en el hielo.',
  ),
  rooster: both(
    'The rival oversleeps, and misses the first turn of each match.',
    'El rival se queda dormido y pierde el primer turno de cada duelo.',
  ),
  mortar: both(
    'The Giant goes right through a wall, and it closes behind him.',
    'El Gigante atraviesa la pared entera, que se cierra a su espalda.',
  ),
  hammer: both(
    `When the Giant breaks a wall, rivals within ${HAMMER_RANGE} cells are frozen.`,
    `Cuando el Gigante rompe una pared, congela a los rivales a ${HAMMER_RANGE} casillas o menos.`,
  ),
  pole: both(
    `The Acrobat leaps ${POLE_RANGE} cells further.`,
    `El Acróbata salta ${POLE_RANGE} casillas más.`,
  ),
  gloves: both(
    `The Bandit steals from ${GLOVES_RANGE} cells further away.`,
    `La Bandida roba desde ${GLOVES_RANGE} casillas más lejos.`,
  ),
  lodestone: both(
    'A hero who walks or lands beside a flag, even diagonally, takes it.',
    'El héroe que llega junto a una bandera, incluso en diagonal, se la lleva.',
  ),
  gong: both(
    `Gaining a flag freezes the rivals within ${GONG_RANGE} cells.`,
    `Ganar una bandera congela a los rivales a ${GONG_RANGE} casillas o menos.`,
  ),
  chalk: both(
    'The first step of a walk may go into a wall, and on through it.',
    'El primer paso de un recorrido puede entrar en una pared y atravesarla.',
  ),
  drum: both(
    'An ability that is used without walking does not end the turn.',
    'Usar un poder sin haber caminado no termina el turno.',
  ),
  mask: both(
    'The Illusionist can appear on a flag in range, and take it.',
    'El Ilusionista puede aparecer sobre una bandera a su alcance y llevársela.',
  ),
  lasso: both(
    `The Trapper can pull in a flag from ${LASSO_RANGE} cells away, over walls.`,
    `La Trampera puede atraer una bandera a ${LASSO_RANGE} casillas, sobre las paredes.`,
  ),
  icicle: both(
    'The Yeti takes a flag from each rival that it freezes.',
    'El Yeti le quita una bandera al rival que congela.',
  ),
};

export const HANDICAP_TEXTS: Readonly<Record<Handicap, Phrase>> = {
  rivalsStart: both('Rivals move first.', 'Los rivales mueven primero.'),
  alertRivals: both('Rivals make fewer mistakes.', 'Los rivales se equivocan menos.'),
  championRelics: both('Champions bring a second relic.', 'Los campeones traen otra reliquia.'),
  oneAttempt: both('A puzzle allows one attempt.', 'Los acertijos dan un solo intento.'),
  rivalRelics: both(
    'Other rivals bring one more relic.',
    'Los demás rivales traen una reliquia más.',
  ),
  fewerCamps: both('Only the Palace has a camp.', 'Solo hay campamento en el Palacio.'),
  largerTeams: both('Rivals bring one more hero.', 'Los rivales traen un héroe más.'),
  cunningRivals: both('Rivals plan ahead.', 'Los rivales planean sus jugadas.'),
  twoLives: both('Two defeats end the expedition.', 'Dos derrotas acaban con la expedición.'),
};
