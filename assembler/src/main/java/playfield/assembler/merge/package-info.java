/** Joins the Modules' names: what each exports, and what each use means. */
package playfield.assembler.merge;
