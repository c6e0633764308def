package playfield.ui.branches;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.Observable;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.ui.frame.CaretLink;
import playfield.ui.frame.Dock;
import playfield.ui.frame.DockedPane;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Column;
import playfield.ui.widgets.DataTable;
import playfield.ui.widgets.Latest;
import playfield.ui.widgets.Widgets;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.map.Amounts;
import playfield.workspace.map.Branch;

/** The table of branches. Other features may add columns to it as they install themselves. */
public final class BranchesPane {
    private final BranchesModel model = new BranchesModel(new Latest());
    private final List<Column<Branch>> columns = new ArrayList<>();
    private final List<Observable> changes = new ArrayList<>();
    private final DockedPane pane;
    private final CaretLink link;
    private @Nullable DataTable<Branch> table;

    private BranchesPane(Workbench bench) {
        pane = bench.addPane("Branches", Dock.BOTTOM, this::content);
        link = new CaretLink(bench.editors(), model.build(), pane.showing(), this::caretAt);
    }

    public static BranchesPane install(Workbench bench) {
        var branches = new BranchesPane(bench);
        branches.pane.command().icon(MaterialDesignS.SOURCE_BRANCH);
        branches.addStaticColumns();
        bench.projects().settledBuild().when(branches.showing()).subscribe(branches.model::follow);
        return branches;
    }

    /** Adds a column at the right, whose cells are asked for again whenever one of {@code causes} changes. */
    public void addColumn(Column<Branch> column, Observable... causes) {
        columns.add(column);
        changes.addAll(List.of(causes));
    }

    public ObservableValue<Boolean> showing() {
        return pane.showing();
    }

    private void addStaticColumns() {
        addColumn(Column.words("Line", 118, BranchesPane::placeOf)
                .sortedBy(Comparator.<Branch, String>comparing(
                                branch -> sourceOf(branch).file().name())
                        .thenComparingInt(branch -> sourceOf(branch).start())));
        addColumn(Column.words("In", 90, branch -> branch.statement().section().name()));
        addColumn(Column.words("Branch", 100, Branch::text).styled(branch -> "mono"));
        addColumn(Column.figures(
                "Address",
                66,
                branch -> Notation.address(branch.statement().address()),
                branch -> branch.statement().address()));
        addColumn(
                Column.<Branch>words("Form", 52, Branch::form).styled(branch -> branch.isLong() ? "costly" : "faint"));
        addColumn(Column.figures(
                "Distance",
                70,
                branch -> branch.distance() == 0 ? "0" : Amounts.change(branch.distance()),
                branch -> Math.abs(branch.distance())));
        addColumn(Column.figures("Reach", 110, Branch::reach, Branch::slack)
                .styled(branch -> branch.isLong() ? "costly" : "faint"));
        addColumn(Column.figures(
                "Cycles",
                58,
                branch -> branch.statement().cycles().toString(),
                branch -> branch.statement().cycles().taken()));
        addColumn(Column.<Branch>words("Page", 62, branch -> BranchesModel.crossesPage(branch) ? "crosses" : "")
                .styled(branch -> "costly"));
    }

    private Node content() {
        var rows = new DataTable<Branch>("Branches", "No jump here may be either short or long");
        table = rows;
        columns.forEach(rows::add);
        changes.forEach(cause -> cause.subscribe(rows.node()::refresh));
        model.rows().subscribe(rows::setRows);
        rows.onChosen(branch -> link.chose(Optional.of(sourceOf(branch))));
        rows.onActivated(branch -> link.goTo(sourceOf(branch)));

        Label summary = Widgets.label("", "muted");
        summary.textProperty().bind(model.summary());
        var costly = new CheckBox("Only long or across a page");
        costly.selectedProperty().bindBidirectional(model.onlyCostly());
        // The table comes first, so that focusing the pane lands on it.
        BorderPane content = Widgets.styled(new BorderPane(rows.node()), "branches");
        content.setTop(Widgets.styled(new HBox(summary, Widgets.spring(), costly), "pane-bar"));
        return content;
    }

    private void caretAt(SourceLine line) {
        if (table != null) {
            table.select(branch -> branch.isOn(line.file(), line.line()));
        }
    }

    private static Span sourceOf(Branch branch) {
        return branch.statement().outermostSpan();
    }

    private static String placeOf(Branch branch) {
        return sourceOf(branch).file().id().fileName() + ":" + sourceOf(branch).line();
    }
}
