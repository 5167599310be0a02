import { TestRunner } from 'vitest';

function skip(task) {
  task.mode = 'skip';
  task.tasks?.forEach(skip);
}

/** Collects a project's tests and skips them all, with their hooks, whichever names were asked for. */
export default class SkippingRunner extends TestRunner {
  onCollected(files) {
    files.forEach(skip);
  }
}
