/** The file formats that EPROM programmers and monitors take. */
package playfield.assembler.targetfile;
