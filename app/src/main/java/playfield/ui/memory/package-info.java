/** Memory as bytes: looking, changing, and finding who wrote one. */
package playfield.ui.memory;
