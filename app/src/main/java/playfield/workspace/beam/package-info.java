/** One frame of an Atari, cycle by cycle: who had each cycle, and the display list that ANTIC ran. */
package playfield.workspace.beam;
