package playfield.assembler.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.result.Symbols;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** The program's names, by spelling, by place in the text and by address. */
final class SymbolsView implements Symbols {
    private final List<SymbolInfo> all;
    private final List<SymbolInfo> namespaces;
    private final Map<String, List<SymbolInfo>> byName = new HashMap<>();
    private final Map<Integer, List<SymbolInfo>> byAddress = new HashMap<>();
    private final Lazy<Map<SourceId, NavigableMap<Integer, Spelt>>> byOffset = new Lazy<>(this::spellings);

    private record Spelt(int end, SymbolInfo symbol) {}

    SymbolsView(Passes passes) {
        var describer = new SymbolDescriber(passes);
        all = describer.symbols();
        namespaces = describer.namespaces();
        for (SymbolInfo symbol : all) {
            byName.computeIfAbsent(symbol.name(), absent -> new ArrayList<>(1)).add(symbol);
            if (!symbol.module().isEmpty()) {
                byName.computeIfAbsent(symbol.fullName(), absent -> new ArrayList<>(1))
                        .add(symbol);
            }
            if (symbol.value().isPresent() && symbol.isAddress() && rank(symbol) > 0) {
                byAddress
                        .computeIfAbsent((int) symbol.value().getAsLong(), absent -> new ArrayList<>(1))
                        .add(symbol);
            }
        }
    }

    /** How well a Symbol names its address; 0 if it is no name for it. A Label with no bytes only marks an end. */
    private static int rank(SymbolInfo symbol) {
        return switch (symbol.kind()) {
            case PROC -> 4;
            case LABEL, TEMPORARY -> symbol.size() > 0 ? 3 : 1;
            case REGION -> symbol.size() <= 2 ? 3 : 0;
            case LOCAL_LABEL -> 2;
            case CONSTANT, MACRO, PARAMETER, CHARSET, NAMESPACE -> 0;
        };
    }

    private Map<SourceId, NavigableMap<Integer, Spelt>> spellings() {
        Map<SourceId, NavigableMap<Integer, Spelt>> files = new HashMap<>();
        for (SymbolInfo symbol :
                Stream.concat(all.stream(), namespaces.stream()).toList()) {
            List<Span> spans = new ArrayList<>(symbol.uses());
            if (symbol.definition() != null) {
                spans.add(symbol.definition());
            }
            for (Span span : spans) {
                NavigableMap<Integer, Spelt> file =
                        files.computeIfAbsent(span.file().id(), absent -> new TreeMap<>());
                var spelt = new Spelt(span.end(), symbol);
                // Of `draw.column`, the first word is the Proc's.
                file.merge(span.start(), spelt, (first, next) -> first.end() <= next.end() ? first : next);
                file.put(span.start() + span.text().lastIndexOf('.') + 1, spelt);
            }
        }
        return files;
    }

    @Override
    public List<SymbolInfo> all() {
        return all;
    }

    @Override
    public List<SymbolInfo> named(String name) {
        List<SymbolInfo> found = byName.getOrDefault(name, List.of());
        for (SymbolInfo symbol : found) {
            if (symbol.fullName().equals(name)) {
                return List.of(symbol);
            }
        }
        List<SymbolInfo> exported = found.stream().filter(SymbolInfo::exported).toList();
        return exported.size() == 1 ? exported : List.copyOf(found);
    }

    @Override
    public Optional<SymbolInfo> at(SourceId file, int offset) {
        NavigableMap<Integer, Spelt> spellings = byOffset.get().get(file);
        Map.Entry<Integer, Spelt> before = spellings == null ? null : spellings.floorEntry(offset);
        return before != null && offset <= before.getValue().end()
                ? Optional.of(before.getValue().symbol())
                : Optional.empty();
    }

    @Override
    public Optional<SymbolInfo> atAddress(int address) {
        return allAt(address).stream().findFirst();
    }

    @Override
    public List<SymbolInfo> allAt(int address) {
        return byAddress.getOrDefault(address, List.of()).stream()
                .sorted(Comparator.comparingInt(symbol -> -rank(symbol)))
                .toList();
    }
}
