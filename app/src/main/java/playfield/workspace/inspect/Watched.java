package playfield.workspace.inspect;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playfield.assembler.machine.Target;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.emulator.machine.Machine;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Place;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.expression.Expression;
import playfield.workspace.expression.ExpressionException;
import playfield.workspace.history.CallStack;

/**
 * What a watch comes to. One made of numbers and symbols alone is an address, and shows the bytes there; a comma and a
 * number after it say how many. A Constant that is no address, and anything that uses the machine, shows its own value.
 *
 * @param value the value, or for {@link Kind#FAULT} why there is none
 * @param address where its bytes are, if it is of memory
 */
public record Watched(String text, Kind kind, String value, OptionalInt address, int size, Optional<Span> source) {
    private static final Pattern SIZED = Pattern.compile("(.*),\\s*(\\d{1,9})");
    private static final int MOST_BYTES = 32;

    public enum Kind {
        PLAIN,
        /** A Temporary whose value the program still needs. */
        LIVE,
        /** A Temporary whose bytes mean nothing here, and may hold another's value. */
        DEAD,
        /** Of a Phase or a Bank that the CPU does not see now. */
        ABSENT,
        FAULT
    }

    public static Watched of(String text, Debugger debugger) {
        try {
            return read(text, debugger);
        } catch (ExpressionException e) {
            return new Watched(
                    text, Kind.FAULT, String.valueOf(e.getMessage()), OptionalInt.empty(), 0, Optional.empty());
        }
    }

    private static Watched read(String text, Debugger debugger) throws ExpressionException {
        Matcher sized = SIZED.matcher(text);
        boolean hasSize = sized.matches();
        String written = (hasSize ? sized.group(1) : text).strip();
        SourceMap source = debugger.source();
        Machine machine = debugger.machine();
        Expression expression = Expression.parse(written, source, machine);
        Optional<SymbolInfo> symbol =
                expression.isConstant() ? source.named(written).stream().findFirst() : Optional.empty();
        boolean isPlace = expression.isConstant()
                && symbol.map(named -> namesAnAddress(named, source)).orElse(true);
        Optional<Span> definition = symbol.map(SymbolInfo::definition);
        if (!hasSize && !isPlace) {
            return new Watched(
                    text, Kind.PLAIN, number(expression.valueOn(machine), 2), OptionalInt.empty(), 0, definition);
        }
        Place place = Place.read(source, names -> Expression.address(written, names, machine));
        int address = place.address();
        int size = hasSize
                ? Integer.parseInt(sized.group(2))
                : symbol.map(source::sizeOf).orElse(1);
        if (size < 1 || size > Target.MEMORY_SIZE - address) {
            throw new ExpressionException("its size must be from 1 to " + (Target.MEMORY_SIZE - address));
        }
        if (!place.isShownIn(source)) {
            String why = Shown.whyNot(place.section().orElseThrow(), source);
            return new Watched(text, Kind.ABSENT, why, OptionalInt.of(address), size, definition);
        }
        return new Watched(
                text,
                symbol.map(named -> kindOf(named, address, debugger)).orElse(Kind.PLAIN),
                contents(machine, address, size),
                OptionalInt.of(address),
                size,
                definition.or(() -> source.spanAt(address)));
    }

    private static boolean namesAnAddress(SymbolInfo symbol, SourceMap source) {
        long value = symbol.value().orElse(-1);
        return symbol.isAddress()
                || (value >= 0
                        && value < Target.MEMORY_SIZE
                        && source.symbolsAt((int) value).stream()
                                .anyMatch(other -> other.name().equals(symbol.name())));
    }

    private static Kind kindOf(SymbolInfo symbol, int address, Debugger debugger) {
        SourceMap source = debugger.source();
        List<CallStack.Frame> waiting = debugger.history().calls().frames();
        return source.temporariesAt(address).stream()
                .filter(temporary -> temporary.fullName().equals(symbol.fullName()))
                .findFirst()
                .map(temporary -> source.isLive(temporary, debugger.machine().pc())
                                || waiting.stream()
                                        .anyMatch(frame ->
                                                source.under(frame.mapping()).isLive(temporary, frame.from()))
                        ? Kind.LIVE
                        : Kind.DEAD)
                .orElse(Kind.PLAIN);
    }

    private static String contents(Machine machine, int address, int size) {
        if (size <= 2) {
            return number(machine.peek(address) | (size == 2 ? machine.peek(address + 1) << 8 : 0), 2 * size);
        }
        return IntStream.range(address, address + Math.min(size, MOST_BYTES))
                .mapToObj(at -> "%02X".formatted(machine.peek(at)))
                .collect(Collectors.joining(" ", "", size > MOST_BYTES ? " …" : ""));
    }

    private static String number(long value, int digits) {
        return Notation.hex(value, value > 0xFF ? Math.max(4, digits) : digits) + " (" + value + ")";
    }
}
