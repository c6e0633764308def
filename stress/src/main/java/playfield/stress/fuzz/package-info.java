/** Jazzer's targets: one for each kind of file that Playfield reads with code of its own. */
package playfield.stress.fuzz;
