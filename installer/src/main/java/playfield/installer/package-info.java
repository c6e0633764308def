/** A step of the build that makes the self-contained application. It is not part of what it packs. */
package playfield.installer;
