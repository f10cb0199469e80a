import { gives, isSum } from './clue-sums';

const NUMBERINGS = [
  // 1) (1) [1] a) (a) iv)
  /^[([]?(?:\d\d?|[a-l]|[ivx]{2,4})[)\]]/i,
  // 1. 1.- 1.) 1: 1- Q1. Question 1:
  /^(?:q ?|question |pregunta )?\d\d?(?:\.[-)]|\.(?![\d.])|[-:](?=\s))/i,
  // 1 - Columbus, and a spreadsheet's first column
  /^\d\d?(?: [-–] |[\t,;])(?=[\p{Lu}¿]\p{L})/u,
  // a. iv. A., but not the initial in "A. Lincoln"
  /^(?:[a-l]\.|[ivx]{2,4}\.)(?=\s)|^[A-L]\.(?=\s+[\d(])/,
  // Bullets. U+F0B7 is Word's.
  /^(?:[-–—*](?=\s)|[•·◦▪‣●○☐➢①-⑫\uf0b7]+)/,
];
/** It is numbering only before a sum, and never in the fraction 1 1/2. */
const BARE_NUMBER = /^\d\d?(?=\t| (?!\d+\/\d))/;
/** A question without the 1., a) or bullet in front. Its `answer` settles a case like (3) (4 + 5). */
export function withoutNumbering(question: string, answer?: string): string {
  const numbering = NUMBERINGS.find((pattern) => pattern.test(question));
  const rest = question.replace(numbering ?? BARE_NUMBER, '').trim();
  if (rest === '' || rest === question.trim()) return question;
  if (!isSum(question)) return numbering || isSum(rest) ? rest : question;
  if (gives(rest, answer)) return rest;
  const canStandAlone = isSum(rest) || /^\d+$/.test(rest);
  return numbering && canStandAlone && !gives(question, answer) ? rest : question;
}
