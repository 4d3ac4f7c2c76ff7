import type { VNode } from 'preact';
import { titled } from '../../../engine/core/words';
import type { Skill } from '../../../engine/games/firefly/content';
import { SKILL_SIGNS } from './signs';

export function Icon({ sign }: { sign: string }): VNode {
  return (
    <svg class="sign" viewBox="-15 -15 30 30" aria-hidden="true">
      <path d={sign} />
    </svg>
  );
}

export function Points({ skill, points }: { skill: Skill; points: number }): VNode {
  return (
    <span class={`points ${skill}`} role="img" title={titled(skill)} aria-label={`${points} ${skill}`}>
      <Icon sign={SKILL_SIGNS[skill]} />
      {points}
    </span>
  );
}
