/** Measures each speed goal, ours and the peer in turn, and prints a table. */
package playfield.benchmarks;
