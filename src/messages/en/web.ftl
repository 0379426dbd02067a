### The words in the templates of the web page.

web-progress = Progress
web-expected = Expected
web-yours = Yours
web-reference = Reference
web-mended = With the change
web-previous = Previous step
web-next = Next step
web-step = Step
web-goes-wrong = Where it goes wrong
web-no-board = No board to compare with.
web-not-seen = Not seen at this step.
web-not-followed = Not followed once it goes wrong.
web-not-compared = These boards are not compared, and need not be alike.
web-ringed = Cells that differ are ringed.
web-keys = The ← and → keys step.
web-no-script = The boards, the code and most pages of a large report need JavaScript.
web-nothing = (nothing)
web-first-difference = They first differ at { $place }
web-times = Time on each case
web-striped = Striped cases failed.
web-failing-cases = The first failing cases
web-case = Case
web-verdict = Verdict
web-got = Got
web-errors = Errors in this run
web-member = Member
web-problem = Problem
web-solved-of = Solved { $solved } of { $count } { $count ->
        [one] problem
       *[other] problems
    }.
web-solved-by = Solved by { $solved } of { $count } { $count ->
        [one] member
       *[other] members
    }.
web-problems-on-examples = Passed the examples alone of { $count } more.
web-members-on-examples = { $count } more passed the examples alone.
web-outdone = another attempt counts
web-solved = solved
web-to-review = to look at again
web-members = { $count ->
        [one] member
       *[other] members
    }
web-problems = { $count ->
        [one] problem
       *[other] problems
    }
web-best-attempts = Best attempts
web-review-heading = To look at again
web-title = Grading report
web-sandbox = Sandbox: { $sandbox }
web-graded-on = Graded on { $date }
web-not-graded = Not graded
web-no-source = This code is not in the report, which would be too large with it.
web-source-too-long = This file is over { $kib } KiB, so the report leaves out its code.
web-source-changed = This file has changed or moved since it was graded, so its code is not shown.
web-source-not-kept = The report was made without this code.
web-not-found = This page is not in the report
web-not-found-why = The link may be to a file that has since been moved or removed.
web-no-files = No file has been handed in.
web-owed = Owed for closed weeks
web-not-due = Not yet due
web-fines-so-far = Fines so far
web-solutions = Solutions
web-solution = Solution to show
web-code = Code
web-week = Week
web-weeks = Weeks
web-this-week = This week
web-ungraded-count = { $count } not graded
web-filter = Find a member or a problem
web-no-match = No member or problem in this table matches the search.
web-none-failing = None of these rows has a failure.
web-only-failing = Only rows with a failure
