/** Generates the source that is measured. */
package playfield.benchmarks.programs;
