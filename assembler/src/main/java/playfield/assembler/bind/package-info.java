/** Turns expressions into typed Terms: names, Constants, Charsets and the rules of each operator. */
package playfield.assembler.bind;
