package playfield.ui.frame;

import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import playfield.ui.editor.CodeText;
import playfield.ui.editor.Editor;

/** The editors' context menu, made when it is first asked for. */
final class EditorMenu {
    private final Commands commands;
    private @Nullable ContextMenu menu;

    EditorMenu(Commands commands) {
        this.commands = commands;
    }

    void install(Editor editor) {
        CodeText area = editor.area();
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (menu != null) {
                menu.hide();
            }
            if (event.getButton() == MouseButton.SECONDARY) {
                int offset = area.hit(event.getX(), event.getY()).getInsertionIndex();
                if (offset < area.getSelection().getStart()
                        || offset > area.getSelection().getEnd()) {
                    area.moveTo(offset);
                }
                area.requestFocus();
            }
        });
        area.addEventHandler(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            if (menu == null) {
                menu = new ContextMenu();
                menu.getItems().setAll(commands.menuItems(Command::editorMenuGroup));
            }
            Optional<Bounds> caret = area.getCaretBounds().filter(bounds -> event.isKeyboardTrigger());
            menu.show(
                    area.getScene().getWindow(),
                    caret.map(Bounds::getMinX).orElse(event.getScreenX()),
                    caret.map(Bounds::getMaxY).orElse(event.getScreenY()));
            event.consume();
        });
    }
}
