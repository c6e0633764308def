/** Looks at how statements touch other Sections: what may lie in ROM, and what may reach inside a Proc. */
package playfield.assembler.access;
