package playfield.workspace.expression;

import java.util.Locale;
import java.util.function.LongUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Register;

/** Reads one expression. With no machine, registers and memory mean nothing, and the result is a constant. */
final class ExpressionParser {
    private static final int MAX_LENGTH = 500;
    static final Pattern TOKEN =
            Pattern.compile("\\s*+(%[01]+|[$@]?[\\p{L}\\w][\\p{L}\\w.@]*|\\|\\||&&|[=!<>]=|<<|>>|\\S|\\z)");

    record Constant(long value) implements Expression {
        @Override
        public long valueOn(Machine machine) {
            return value;
        }
    }

    private final String text;
    private final Names names;
    private final @Nullable Machine machine;
    private final Matcher tokens;
    private String token = "";

    ExpressionParser(String text, Names names, @Nullable Machine machine) {
        this.text = text;
        this.names = names;
        this.machine = machine;
        tokens = TOKEN.matcher(text);
    }

    Expression whole() throws ExpressionException {
        if (text.length() > MAX_LENGTH) {
            throw new ExpressionException("an expression has at most " + MAX_LENGTH + " characters");
        }
        take();
        Expression expression = operation(0);
        if (!token.isEmpty()) {
            throw unexpected(token.equals("=") ? "`==`" : "an operator");
        }
        return expression;
    }

    private Expression operation(int looser) throws ExpressionException {
        Expression left = operand();
        for (Operator operator = Operator.spelt(token);
                operator != null && operator.tightness > looser;
                operator = Operator.spelt(token)) {
            take();
            left = combine(left, operator, operation(operator.tightness));
        }
        return left;
    }

    private static Expression combine(Expression left, Operator operator, Expression right) {
        if (left instanceof Constant first && right instanceof Constant second) {
            return new Constant(operator.apply(first.value, second.value));
        }
        return on -> operator.apply(left.valueOn(on), right.valueOn(on));
    }

    private Expression operand() throws ExpressionException {
        return switch (token) {
            case "-" -> prefixed(value -> -value);
            case "~" -> prefixed(value -> ~value);
            case "!" -> prefixed(value -> Operator.truth(value == 0));
            case "<" -> prefixed(value -> value & 0xFF);
            case ">" -> prefixed(value -> (value >> 8) & 0xFF);
            case "(" -> enclosed(")");
            case "[" -> memory(1);
            default -> word();
        };
    }

    private Expression prefixed(LongUnaryOperator operator) throws ExpressionException {
        take();
        Expression operand = operand();
        return operand instanceof Constant constant
                ? new Constant(operator.applyAsLong(constant.value))
                : on -> operator.applyAsLong(operand.valueOn(on));
    }

    private Expression enclosed(String closer) throws ExpressionException {
        take();
        Expression inner = operation(0);
        if (!token.equals(closer)) {
            throw unexpected("`" + closer + "`");
        }
        take();
        return inner;
    }

    private Expression memory(int size) throws ExpressionException {
        if (machine == null) {
            throw new ExpressionException("`" + text + "` reads memory, which is not possible here");
        }
        Expression address = enclosed("]");
        return on -> {
            int at = (int) address.valueOn(on);
            return on.peek(at & 0xFFFF) | (size == 2 ? on.peek((at + 1) & 0xFFFF) << 8 : 0);
        };
    }

    private Expression word() throws ExpressionException {
        if (token.isEmpty() || (token.length() == 1 && !Character.isUnicodeIdentifierPart(token.charAt(0)))) {
            throw unexpected("a number or a name");
        }
        String word = take();
        if (word.equalsIgnoreCase("word") && token.equals("[")) {
            return memory(2);
        }
        var number = Numbers.parse(word);
        if (number.isPresent()) {
            return new Constant(number.getAsLong());
        }
        Expression state = machine == null ? null : stateNamed(word.toLowerCase(Locale.ROOT), machine);
        return state != null ? state : new Constant(names.valueOf(word));
    }

    private static @Nullable Expression stateNamed(String name, Machine machine) {
        for (Register register : machine.registers()) {
            if (name.equals(register.name())) {
                return on -> on.register(name);
            }
            String flags = register.flags().toLowerCase(Locale.ROOT);
            for (int place = 0; place < flags.length(); place++) {
                int bit = flags.length() - 1 - place;
                if (name.equals(register.name() + "." + flags.charAt(place))) {
                    return on -> (on.register(register.name()) >> bit) & 1;
                }
            }
        }
        if (machine.video().isEmpty()) {
            return null;
        }
        return switch (name) {
            case "beam.line" -> on -> on.video().orElseThrow().beam().line();
            case "beam.cycle" -> on -> on.video().orElseThrow().beam().cycle();
            case "beam.frame" -> Machine::frames;
            default -> null;
        };
    }

    private String take() {
        String taken = token;
        token = tokens.find() ? tokens.group(1) : "";
        return taken;
    }

    private ExpressionException unexpected(String wanted) {
        String found = token.isEmpty() ? "ends" : "has `" + token + "`";
        return new ExpressionException("`" + text + "` " + found + " where " + wanted + " should be");
    }
}
