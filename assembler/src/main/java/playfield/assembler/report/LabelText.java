package playfield.assembler.report;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.SourceId;

/** The program's own addresses as a {@code .lab} file: four hex digits and a name on each line. */
public final class LabelText {
    private LabelText() {}

    public static String of(Build build) {
        List<SymbolInfo> labels = build.symbols().all().stream()
                .filter(LabelText::isOwnAddress)
                .sorted(Comparator.comparingLong(symbol -> symbol.value().getAsLong()))
                .toList();
        Map<String, Long> uses =
                labels.stream().collect(Collectors.groupingBy(SymbolInfo::name, Collectors.counting()));
        var out = new StringBuilder();
        for (SymbolInfo label : labels) {
            String name = uses.getOrDefault(label.name(), 0L) > 1 ? label.fullName() : label.name();
            out.append(Notation.address(label.value().getAsLong()).substring(1));
            // A debugger's expressions give these two characters other meanings.
            out.append(' ').append(name.replace("@", "").replace(' ', '_')).append('\n');
        }
        return out.toString();
    }

    private static boolean isOwnAddress(SymbolInfo symbol) {
        long value = symbol.value().orElse(-1);
        return symbol.isAddress()
                && value >= 0
                && value < Target.MEMORY_SIZE
                && !symbol.name().endsWith("@")
                && symbol.definition() != null
                && symbol.definition().file().id() instanceof SourceId.OnDisk;
    }
}
