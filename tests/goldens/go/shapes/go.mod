module temper.local/shapes

go 1.23

require (
	temper.local/temper-core v0.1.0-tempest
	temper.local/std v0.1.0-tempest
)

replace temper.local/temper-core => "../temper-core"

replace temper.local/std => "../std"
