/** Every processor, of whatever family, by its name. */
package playfield.assembler.processor;
