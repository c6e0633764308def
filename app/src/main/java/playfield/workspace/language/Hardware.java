package playfield.workspace.language;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.machine.Container;
import playfield.assembler.machine.Range;
import playfield.assembler.result.Build;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Library;
import playfield.assembler.source.SourceFiles;

/** The library's names for the Atari's registers and the OS's variables, whether or not a Project lists them. */
final class Hardware {

    /** Below this the library's numbers are mostly codes and masks, and no addresses. */
    private static final int FIRST_ADDRESS = 0x200;

    private static final Range CHIPS = new Range(0xD000, 0xD7FF);

    private Hardware() {}

    static Optional<SymbolInfo> named(Build build, String name) {
        return Optional.ofNullable(isAtari(build) ? Known.BY_NAME.get(name) : null);
    }

    /** The names of an address. A register often has one for reading and another for writing. */
    static List<SymbolInfo> at(Build build, long address) {
        if (!isAtari(build) || address < FIRST_ADDRESS) {
            return List.of();
        }
        return Known.BY_NAME.values().stream()
                .filter(symbol -> symbol.value().equals(OptionalLong.of(address)))
                .toList();
    }

    /** What the library has for a name that a program defines itself: by the name if it agrees, else by the chip. */
    static List<SymbolInfo> behind(Build build, SymbolInfo own) {
        long value = own.value().orElse(-1);
        return named(build, Names.simple(own))
                .filter(known -> known.value().equals(own.value()))
                .map(List::of)
                .orElseGet(() -> value >= CHIPS.first() && value <= CHIPS.last() ? at(build, value) : List.of());
    }

    private static boolean isAtari(Build build) {
        return build.target().machine().isPresent() || build.target().container() == Container.XEX;
    }

    /** Assembled when first needed. */
    private static final class Known {
        static final Map<String, SymbolInfo> BY_NAME = read();

        private static Map<String, SymbolInfo> read() {
            Path project = Path.of("/Playfield library/main.ngp");
            String text = "include \"atari/130xe.ngp\"\nmodules { \"" + Library.HARDWARE + "\" }\n";
            Build build = new Assembler()
                    .build(BuildRequest.of(project).withFiles(SourceFiles.disk().overlaidWith(Map.of(project, text))));
            Map<String, SymbolInfo> byName = new LinkedHashMap<>();
            for (SymbolInfo symbol : build.symbols().all()) {
                boolean register = symbol.kind() == SymbolInfo.Kind.REGION && symbol.size() <= 2;
                if ((symbol.exported() || register) && symbol.value().isPresent()) {
                    byName.put(symbol.name(), symbol);
                }
            }
            return byName;
        }
    }
}
