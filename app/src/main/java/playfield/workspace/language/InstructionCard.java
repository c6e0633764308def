package playfield.workspace.language;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import playfield.assembler.cpu.Cycles;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.Mode;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.source.Notation;

/** Describes an instruction: what it does, its flags, its cost on this line, and its cost in every mode. */
final class InstructionCard {
    private InstructionCard() {}

    static Card of(Source source, Mnemonic mnemonic, int line) {
        List<Card.Fact> facts = new ArrayList<>();
        String flags = mnemonic.flags();
        facts.add(new Card.Fact("Flags", flags.isEmpty() ? "none change" : String.join(" ", flags.split("(?!F)", 0))));
        facts.addAll(Cost.factsOfLine(source, line));
        List<Opcode> opcodes = source.cpu().opcodes(mnemonic);
        List<String> paragraphs = opcodes.isEmpty()
                ? List.of(mnemonic.description(), "The " + source.cpu().name() + " does not have it.")
                : List.of(mnemonic.description());
        boolean oneMode = opcodes.stream().map(Opcode::mode).distinct().count() < 2;
        if (oneMode && (facts.size() > 1 || opcodes.isEmpty())) {
            return new Card(mnemonic.name(), "Instruction", paragraphs, facts);
        }
        List<List<String>> table = new ArrayList<>();
        table.add(List.of("Mode", "Opcode", "Bytes", "Cycles"));
        opcodes.forEach(opcode -> table.add(row(opcode)));
        int used = source.build().code().onLine(source.file().id(), line).stream()
                .flatMap(statement -> statement.instructions().stream())
                .limit(1)
                .flatMap(instruction -> Stream.ofNullable(instruction.opcode()))
                .mapToInt(opcodes::indexOf)
                .findFirst()
                .orElse(-1);
        return new Card(mnemonic.name(), "Instruction", paragraphs, facts, table, used < 0 ? -1 : used + 1);
    }

    private static List<String> row(Opcode opcode) {
        Mode mode = opcode.mode();
        String operand =
                switch (mode) {
                    case IMPLIED, PADDED, THREADED, AT_X -> "";
                    case REGISTER, PORT -> mode.selectorText(opcode.code());
                    case IMMEDIATE -> "n";
                    case RELATIVE, IN_PAGE, HIGH_FIRST -> "label";
                    default -> mode.isZeroPage() ? "zp" : "abs";
                };
        int most = opcode.cycles() + (mode == Mode.RELATIVE ? 2 : opcode.pagePenalty() ? 1 : 0);
        return List.of(
                (opcode.mnemonic().name() + " " + mode.write(operand)).strip(),
                Notation.hex(opcode.code(), 2),
                Integer.toString(opcode.size()),
                Cycles.between(opcode.cycles(), most, false).toString());
    }
}
