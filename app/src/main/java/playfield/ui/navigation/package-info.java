/** Moving by names: go to definition, find uses, rename, the Outline and go to symbol. */
package playfield.ui.navigation;
