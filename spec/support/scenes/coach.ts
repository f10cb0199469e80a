import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIXTURES, open } from '../positions';
import { keys } from './steps';

/** A game that Ana lost. */
export const lostText = (mode) => readFileSync(join(FIXTURES, 'coach', `${mode}.txt`), 'utf8');
export const coaching = (mode) => ({ kind: 'coach', save: open(lostText(mode)) });

const accuracies = [41, 55, 48, 63, 72].map((one) => `maze classic lost accuracy=${one}`);

export const COACH_SCENES = {
  'coach-classic': { opening: coaching('classic') },
  'coach-step': { opening: coaching('classic'), play: keys('right') },
  'coach-heroes': { opening: coaching('heroes') },
  'coach-help': { opening: coaching('heroes'), play: keys('?') },
  'coach-retry': { opening: coaching('classic'), play: keys('enter 4 up') },
  'record-accuracy': {
    files: { 'record/games.txt': [...accuracies, 'maze classic won score=2'].join('\n') },
    play: keys('r down down down'),
  },
};
