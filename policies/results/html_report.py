from policies.results import Results

results_page = Results.page
