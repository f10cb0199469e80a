export { ArcadeNarrator } from './arcade/narrator';
export { ArenaNarrator } from './arena/narrator';
export { ShipNarrator } from './narrator';
