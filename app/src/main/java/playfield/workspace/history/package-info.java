/**
 * A run's past. Time is counted in moments: one passes with each instruction, each entry into an interrupt and each
 * trap. The machine is deterministic, so keyframes and a log of what was done to it give back any moment.
 */
package playfield.workspace.history;
