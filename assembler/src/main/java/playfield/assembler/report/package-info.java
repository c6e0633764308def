/** A Build written out as text. */
package playfield.assembler.report;
