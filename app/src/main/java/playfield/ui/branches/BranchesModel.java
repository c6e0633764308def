package playfield.ui.branches;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import playfield.assembler.result.Build;
import playfield.assembler.source.Notation;
import playfield.ui.widgets.Latest;
import playfield.workspace.map.Amounts;
import playfield.workspace.map.Branch;

/** The branches of the latest build, or only those that cost more than they might. */
final class BranchesModel {
    private final ReadOnlyObjectWrapper<Optional<Build>> build = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<List<Branch>> all = new ReadOnlyObjectWrapper<>(List.of());
    private final BooleanProperty onlyCostly = new SimpleBooleanProperty();
    private final Latest background;

    BranchesModel(Latest background) {
        this.background = background;
    }

    void follow(Optional<Build> latest) {
        background.compute(() -> latest.map(Branch::allOf).orElse(List.of()), found -> {
            all.set(found);
            build.set(latest);
        });
    }

    /** The build that the rows are of. */
    ObservableValue<Optional<Build>> build() {
        return build.getReadOnlyProperty();
    }

    BooleanProperty onlyCostly() {
        return onlyCostly;
    }

    ObservableValue<List<Branch>> rows() {
        return onlyCostly.flatMap(narrowed -> all.map(branches -> branches.stream()
                .filter(branch -> !narrowed || branch.isLong() || crossesPage(branch))
                .toList()));
    }

    ObservableValue<String> summary() {
        return all.map(branches -> {
            List<Branch> longOnes = branches.stream().filter(Branch::isLong).toList();
            long crossing = branches.stream().filter(BranchesModel::crossesPage).count();
            int extra = longOnes.stream().mapToInt(Branch::extraBytes).sum();
            return Amounts.number(branches.size() - longOnes.size()) + " short, "
                    + Amounts.number(longOnes.size()) + " long"
                    + (extra == 0 ? "" : " (" + Notation.count(extra, "byte") + " more)")
                    + (crossing == 0 ? "" : ", " + Amounts.number(crossing) + " across a page");
        });
    }

    static boolean crossesPage(Branch branch) {
        return branch.statement().cycles().crossesPage();
    }
}
