/** The instructions that the KimKlone adds to the 65SC02. */
package playfield.assembler.kimklone;
