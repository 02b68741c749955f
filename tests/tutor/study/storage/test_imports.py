import grimp


def test_no_module_of_the_study_is_in_an_import_circle():
    graph = grimp.build_graph("tutor", cache_dir=None)
    circles = [
        (module, *way_back)
        for module in graph.find_descendants("tutor.study")
        for imported in graph.find_modules_directly_imported_by(module)
        if (way_back := graph.find_shortest_chain(imported, module))
    ]
    assert circles == []
