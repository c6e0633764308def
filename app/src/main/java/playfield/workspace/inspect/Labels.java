package playfield.workspace.inspect;

import java.util.Optional;
import java.util.regex.Pattern;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.workspace.debug.SourceMap;

/** Names addresses as the source would. */
public final class Labels {
    private final SourceMap source;

    public Labels(SourceMap source) {
        this.source = source;
    }

    /** The name of what starts at an address. */
    public Optional<String> at(int address) {
        return source.symbolAt(address)
                .filter(symbol -> symbol.value().orElse(-1) == address)
                .map(Labels::brief);
    }

    /** The name of what holds an address, such as {@code ticks+1}. */
    public Optional<String> within(int address) {
        return source.symbolHolding(address)
                .map(symbol -> withOffset(brief(symbol), symbol.value().orElse(0), address));
    }

    /** The same, for an address that the instruction at another uses: that tells Temporaries which share it apart. */
    Optional<String> usedBy(int instruction, int address) {
        return source.codeAt(instruction)
                .flatMap(statement -> source.temporariesAt(address).stream()
                        .filter(temporary -> isMeantBy(statement, temporary))
                        .findFirst())
                .map(temporary -> withOffset(lastPart(temporary.name()), temporary.address(), address))
                .or(() -> within(address));
    }

    /** An instruction as source, with a name for its operand where there is one. */
    public String text(Instruction instruction) {
        return instruction.text(
                instruction.namesAddress()
                        ? usedBy(instruction.address(), instruction.operand()).orElse(null)
                        : null);
    }

    private static boolean isMeantBy(Emitted statement, SectionInfo temporary) {
        var word = Pattern.compile("(?<![\\w@])" + Pattern.quote(lastPart(temporary.name())) + "\\b");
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
