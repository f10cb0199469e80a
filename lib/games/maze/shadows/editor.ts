import type { MapEditing } from '../../editing';
import { mazeEditing } from '../editor';
import { SEATS } from '../seats';
import { seenBy } from './format';

export const shadowsEditing: MapEditing = { ...mazeEditing, overlays: SEATS.map(seenBy) };
