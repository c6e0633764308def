package playfield.workspace.session;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playfield.assembler.result.Build;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.assembler.result.Segment;
import playfield.assembler.result.SymbolInfo;
import playfield.emulator.machine.Machine;
import playfield.workspace.debug.SourceMap;

/** The bytes that turn a running program into a later build of it, in which nothing has moved. */
final class Patch implements Consumer<Machine> {
    private final List<Store> stores;

    private record Store(int address, int value) {}

    private Patch(List<Store> stores) {
        this.stores = stores;
    }

    /**
     * Empty if a Section, a Label or an instruction has moved, since registers and pointers may hold its address; and if
     * a changed byte is not simply in RAM now.
     *
     * @param source the running build's, under the present mapping
     */
    static Optional<Patch> between(Build running, Build edited, SourceMap source) {
        if (!running.target().cpu().equals(edited.target().cpu())
                || !running.entry().equals(edited.entry())
                || !extents(running).equals(extents(edited))
                || !instructions(running).equals(instructions(edited))
                || movesALabel(running, edited)) {
            return Optional.empty();
        }
        List<Store> stores = new ArrayList<>();
        for (int index = 0; index < edited.segments().size(); index++) {
            Bytes before = running.segments().get(index).bytes();
            Segment after = edited.segments().get(index);
            for (int offset = 0; offset < before.size(); offset++) {
                if (before.get(offset) != after.bytes().get(offset)) {
                    stores.add(new Store(after.address() + offset, after.bytes().get(offset)));
                }
            }
        }
        boolean reaches = stores.stream().allMatch(store -> isInReach(store, running, source))
                && !changesCopiedBytes(stores, edited)
                && isAllThatChanged(stores, running, edited);
        return reaches ? Optional.of(new Patch(stores)) : Optional.empty();
    }

    /** Whether it changes a Section that is stored in one place, and may already have been copied to another. */
    private static boolean changesCopiedBytes(List<Store> stores, Build build) {
        return build.layout().byAddress().stream()
                .filter(section -> section.storedAddress() != section.address())
                .anyMatch(section -> stores.stream()
                        .anyMatch(store ->
                                section.contains(store.address - section.storedAddress() + section.address())));
    }

    private static boolean isInReach(Store store, Build running, SourceMap source) {
        return running.code()
                .at(new Location(
                        store.address, Location.NO_BANK, running.phases().first()))
                .map(statement -> source.shows(statement.section()))
                .orElse(true);
    }

    /** A cartridge cannot be written, and what waits in storage or in a Bank would come back as it was. */
    private static boolean isAllThatChanged(List<Store> stores, Build running, Build edited) {
        if (running.target().banking().board().isPresent()) {
            return running.outputs().equals(edited.outputs());
        }
        if (running.phases().all().size() == 1
                && running.target().banking().panes().isEmpty()) {
            return true;
        }
        Bytes before = running.outputs().get(0).bytes();
        Bytes after = edited.outputs().get(0).bytes();
        return before.size() == after.size()
                && IntStream.range(0, before.size())
                                .filter(at -> before.get(at) != after.get(at))
                                .count()
                        == stores.size();
    }

    int size() {
        return stores.size();
    }

    /** Stores only what the edit changed, so that a variable keeps the value that the program has given it. */
    @Override
    public void accept(Machine machine) {
        stores.forEach(store -> machine.poke(store.address, store.value));
    }

    /** The address and size of each segment, and then of each Section. */
    private static List<List<Integer>> extents(Build build) {
        return Stream.concat(
                        build.segments().stream()
                                .map(segment -> List.of(
                                        segment.address(), segment.bytes().size())),
                        build.layout().byAddress().stream().map(section -> List.of(section.address(), section.size())))
                .toList();
    }

    private static Set<Location> instructions(Build build) {
        Set<Location> starts = new HashSet<>();
        for (Emitted statement : build.code().all()) {
            Location at = statement.location();
            statement.instructions().forEach(one -> starts.add(new Location(one.address(), at.bank(), at.phase())));
        }
        return starts;
    }

    private static boolean movesALabel(Build running, Build edited) {
        Map<String, List<OptionalLong>> before = labels(running);
        return labels(edited).entrySet().stream()
                .anyMatch(label ->
                        !before.getOrDefault(label.getKey(), label.getValue()).equals(label.getValue()));
    }

    /** A local label marks an instruction, and those stay: putting it on another only changes a jump. */
    private static Map<String, List<OptionalLong>> labels(Build build) {
        Set<SymbolInfo.Kind> kinds = EnumSet.of(SymbolInfo.Kind.LABEL, SymbolInfo.Kind.PROC, SymbolInfo.Kind.TEMPORARY);
        return build.symbols().all().stream()
                .filter(symbol -> kinds.contains(symbol.kind()))
                .collect(Collectors.groupingBy(
                        SymbolInfo::fullName, Collectors.mapping(SymbolInfo::value, Collectors.toList())));
    }
}
