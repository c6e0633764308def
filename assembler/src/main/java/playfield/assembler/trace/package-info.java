/** Works out where control goes, when each Temporary is live, and so which Temporaries may share memory. */
package playfield.assembler.trace;
