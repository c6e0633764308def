package playfield.workspace.inspect;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SymbolInfo;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.history.Mapping;

/** Names addresses as the source would. */
public final class Labels {
    private final SourceMap source;

    public Labels(SourceMap source) {
        this.source = source;
    }

    Labels under(Mapping mapping) {
        return new Labels(source.under(mapping));
    }

    /** The name of what starts at an address. */
    public Optional<String> at(int address) {
        return source.symbolAt(address).map(Labels::brief);
    }

    /** The name of what holds an address, such as {@code ticks+1}. */
    public Optional<String> within(int address) {
        return within(address, false);
    }

    private Optional<String> within(int address, boolean written) {
        return source.symbolHolding(address, written)
                .map(symbol -> withOffset(brief(symbol), symbol.value().orElse(0), address));
    }

    /** The same, for an address that the instruction at another uses. Of several names, its source spells the one meant. */
    Optional<String> usedBy(int instruction, int address, boolean written) {
        return source.codeAt(instruction)
                .flatMap(statement -> Stream.concat(
                                source.temporariesAt(address).stream()
                                        .filter(temporary -> spells(statement, temporary.name()))
                                        .map(temporary ->
                                                withOffset(lastPart(temporary.name()), temporary.address(), address)),
                                source.symbolsAt(address).stream()
                                        .filter(symbol -> spells(statement, symbol.name()))
                                        .map(Labels::brief))
                        .findFirst())
                .or(() -> within(address, written));
    }

    /** An instruction as source, with a name for its operand where there is one. */
    public String text(Instruction instruction) {
        Opcode opcode = instruction.opcode();
        if (opcode == null || !instruction.namesAddress()) {
            return instruction.text();
        }
        boolean writes = opcode.mnemonic().access().writes();
        return instruction.text(
                usedBy(instruction.address(), instruction.operand(), writes).orElse(null));
    }

    private static boolean spells(Emitted statement, String name) {
        var word = Pattern.compile("(?<![\\w@])" + Pattern.quote(lastPart(name)) + "\\b");
        return word.matcher(statement.outermostSpan().text()).find()
                || word.matcher(statement.span().text()).find();
    }

    private static String brief(SymbolInfo symbol) {
        return symbol.kind() == SymbolInfo.Kind.LOCAL_LABEL ? lastPart(symbol.name()) : symbol.name();
    }

    private static String lastPart(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    private static String withOffset(String name, long start, int address) {
        return address == start ? name : name + "+" + (address - start);
    }
}
