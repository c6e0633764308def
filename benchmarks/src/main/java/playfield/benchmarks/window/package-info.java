/** Programs that open a window, measure it from inside, and print one line of numbers. */
package playfield.benchmarks.window;
