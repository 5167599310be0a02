import { recall, remember } from '../../../browser/storage.ts';

const lessonsLearnt = () => recall('hints')?.split(' ') ?? [];

export function hasLearnt(lesson: string): boolean {
  return lessonsLearnt().includes(lesson);
}

export function noteLearnt(lesson: string): void {
  remember('hints', [...new Set([...lessonsLearnt(), lesson])].join(' '));
}
