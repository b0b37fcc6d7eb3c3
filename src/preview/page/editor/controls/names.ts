import { effect } from '@preact/signals';
import type { GameNames } from '../../../editor/protocol.ts';
import { gameId } from '../../state/game.ts';
import { Answer, ask, urlOf } from '../../state/server.ts';

const answer = new Answer<GameNames>();

effect(() => answer.follow(gameId.value && urlOf('names')));

/** The colours, icons, styles, keywords and records of the game on show. */
export const names = answer.data;

/** Of the bundled set, without their prefix. */
export const findIcons = (search: string) => ask<{ names: string[]; total: number }>(urlOf('icons', { search }));

/** A small picture of an icon or a picture, as it is named in the file `from`. */
export const thumbnailUrl = (value: string, from = '') => urlOf('art', { value, from });
