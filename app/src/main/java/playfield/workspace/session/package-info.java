/** A machine running in real time on a thread of its own: commands go in, and stops, pictures and sound come out. */
package playfield.workspace.session;
