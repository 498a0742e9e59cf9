import { pigKit } from '../../games/pig/kit.js';
import type { PigRules } from '../../games/pig/types.js';
import { titleOf } from '../../kit/words.js';
import { offerOf, sceneFor } from '../offer.js';

export const PIG = offerOf(pigKit);

export const pigTitle = (rules: PigRules): string => titleOf(sceneFor(PIG, rules));
