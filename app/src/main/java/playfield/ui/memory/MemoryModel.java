package playfield.ui.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import playfield.assembler.machine.Target;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.ui.widgets.AddressCursor;
import playfield.workspace.inspect.MemoryCopy;

/** The rows of bytes that are in view. Those that differ from the copy before are marked. */
final class MemoryModel {
    static final int ROW_SIZE = 16;
    private static final int FIRST_SHOWN = 0x80;
    private static final int NO_DIGIT = -1;

    record Cell(String text, boolean changed, boolean chosen) {}

    /** @param names of what starts in the row */
    record Row(int address, List<Cell> cells, String characters, String names) {}

    final AddressCursor cursor = new AddressCursor(MemoryModel::rowStart, FIRST_SHOWN);
    final BooleanProperty screenCodes = new SimpleBooleanProperty();
    private final ReadOnlyObjectWrapper<List<Row>> rows = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyStringWrapper chosen = new ReadOnlyStringWrapper("");
    private Optional<MemoryCopy> now = Optional.empty();
    private Optional<MemoryCopy> before = Optional.empty();
    private int firstDigit = NO_DIGIT;

    MemoryModel() {
        cursor.window().subscribe(window -> forgetDigit());
        screenCodes.subscribe(on -> refresh());
    }

    ObservableValue<List<Row>> rows() {
        return rows.getReadOnlyProperty();
    }

    /** The chosen byte in words. */
    ObservableValue<String> chosen() {
        return chosen.getReadOnlyProperty();
    }

    Optional<Span> chosenSource() {
        return now.flatMap(copy -> copy.source().spanAt(cursor.chosen()));
    }

    /** The chosen address as an expression, by name if it has one, so that it follows rebuilds. */
    String chosenName() {
        return now.flatMap(copy -> copy.source().expressionFor(cursor.chosen()))
                .orElse(Notation.address(cursor.chosen()));
    }

    void show(Optional<MemoryCopy> copy) {
        if (!copy.map(MemoryCopy::moment).equals(now.map(MemoryCopy::moment))) {
            before = now;
        }
        now = copy;
        refresh();
    }

    /** Takes a typed character. The second of two hex digits gives the byte to store, and the choice moves on. */
    OptionalInt type(char character) {
        int digit = Character.digit(character, 16);
        if (digit < 0 || now.isEmpty()) {
            forgetDigit();
            return OptionalInt.empty();
        }
        if (firstDigit == NO_DIGIT) {
            firstDigit = digit;
            refresh();
            return OptionalInt.empty();
        }
        int value = firstDigit << 4 | digit;
        firstDigit = NO_DIGIT;
        cursor.choose(cursor.chosen() + 1);
        return OptionalInt.of(value);
    }

    private void forgetDigit() {
        firstDigit = NO_DIGIT;
        refresh();
    }

    private void refresh() {
        AddressCursor.Window window = cursor.window().getValue();
        int count = Math.min(window.rows(), (Target.MEMORY_SIZE - window.top()) / ROW_SIZE);
        rows.set(now.map(copy -> IntStream.range(0, count)
                        .mapToObj(row -> row(copy, window.top() + row * ROW_SIZE))
                        .toList())
                .orElse(List.of()));
        chosen.set(now.map(this::describe).orElse(""));
    }

    private String describe(MemoryCopy copy) {
        int address = cursor.chosen();
        return Notation.address(address)
                + copy.labels().within(address).map(name -> " " + name).orElse("")
                + " = " + copy.peek(address);
    }

    private Row row(MemoryCopy copy, int start) {
        List<Cell> cells = new ArrayList<>();
        var characters = new StringBuilder();
        var names = new StringJoiner(" ");
        for (int address = start; address < start + ROW_SIZE; address++) {
            int value = copy.peek(address);
            boolean isChosen = address == cursor.chosen();
            String text = isChosen && firstDigit != NO_DIGIT ? "%X_".formatted(firstDigit) : "%02X".formatted(value);
            cells.add(new Cell(text, before.orElse(copy).peek(address) != value, isChosen));
            characters.append(character(value));
            copy.labels().at(address).ifPresent(names::add);
        }
        return new Row(start, cells, characters.toString(), names.toString());
    }

    /** Inverse video is shown plain, and a character that ASCII lacks as a dot. */
    private char character(int value) {
        int code = value & 0x7F;
        int atascii = !screenCodes.get() || code >= 0x60 ? code : (code + 0x20) % 0x60;
        return (atascii >= ' ' && atascii <= 'z' && atascii != '`') || atascii == '|' ? (char) atascii : '·';
    }

    private static int rowStart(int address, int rowsOn) {
        return Math.max(0, Math.min(AddressCursor.LAST, address + rowsOn * ROW_SIZE)) / ROW_SIZE * ROW_SIZE;
    }
}
