/** Work that may take seconds: kept by its input, and done beside the builds when an editor must not wait for it. */
package playfield.assembler.work;
